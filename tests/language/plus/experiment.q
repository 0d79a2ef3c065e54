; Six jobs of length 10 take 60, 30 and 20 with one, two and three servers.
Results MATRIX     ,3
Servers STORAGE    1
        GENERATE   ,,,6
        ENTER      Servers
        ADVANCE    Service
        LEAVE      Servers
        TERMINATE  1
PROCEDURE Once(Size) BEGIN
    DoCommand("CLEAR OFF");
    DoCommand(Catenate("Servers STORAGE ", Size));
    DoCommand(PolyCatenate("RMULT ", Size, ",", Size + 1));
    DoCommand("START 6,NP");
    RETURN AC1;
END;

EXPERIMENT Sizes(Most, Time) BEGIN
    TEMPORARY Size;
    Service = Time;
    Size = 1;
    WHILE (Size <= Most) DO BEGIN
        Results[Size] = Once(Size);
        Size = Size + 1;
    END;
    DoCommand("REPORT");
END;
        CONDUCT    Sizes(3,10)
; EXPECT: matrices.RESULTS.cells.1 = 60
; EXPECT: matrices.RESULTS.cells.2 = 30
; EXPECT: matrices.RESULTS.cells.3 = 20
