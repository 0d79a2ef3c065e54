; One call makes and drops 100,000 strings of 1 kB within 20 MB.
PROCEDURE Churn(Kept) BEGIN
    TEMPORARY Turn, Text;
    Turn = 0;
    WHILE (Turn < 100000) DO BEGIN Turn = Turn + 1; Text = Catenate(Copies("x",1000),Turn); END;
    RETURN Catenate(Kept,Right(Text,7));
END;

        GENERATE   ,,,1
        SAVEVALUE  Text,(Catenate(Uppercase("a"),Churn(Uppercase("b"))))
        TERMINATE  1
        START      1
; ARGS: run --max-memory 20MB
; EXPECT: savevalues.TEXT = "ABx100000"
