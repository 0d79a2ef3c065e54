; Numbers are joined in as operands, as entity numbers and inside strings; a variable may hold the text.
        GENERATE   Gap
        TERMINATE  1
EXPERIMENT Build() BEGIN
    TEMPORARY Text, Number;
    Number = 3;
    Text = Catenate("Gap EQU 2#", Number);
    Number = 4;
    DoCommand(Text);
    DoCommand(PolyCatenate("INITIAL X", Number, ",", -Number / 8));
    DoCommand(PolyCatenate("INITIAL X$Label,""run ", Number, """"));
    DoCommand(PolyCatenate("Twice VARIABLE 2#", String(Number)));
    Number = 5;
    DoCommand("SHOW V$Twice");
    Text = Uppercase("kept");
    DoCommand("START 2,NP");
    DoCommand("RESET");
    DoCommand(Catenate("START ", Number));
    Survivor = Text;
    DoCommand("SHOW Survivor");
    Exit(0);
    DoCommand("START 1");
END;
        CONDUCT    Build()
; STDOUT: 8
; STDOUT: KEPT
; ARGS: run --format json
; STDERR: 8
; STDERR: KEPT
; EXPECT: start_time = 12
; EXPECT: end_time = 42
; EXPECT: savevalues.4 = -0.5
; EXPECT: savevalues.LABEL = "run 4"
