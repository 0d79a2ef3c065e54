; Collatz's sequence from 6 takes 8 steps. ELSE belongs to the nearest IF.
PROCEDURE Steps(Number) BEGIN
    TEMPORARY Taken;
    Taken = 0;
    WHILE (Number > 1) DO BEGIN
        IF (Number @ 2 = 0) THEN Number = Number / 2;
        ELSE BEGIN Number = 3 # Number + 1; END;
        Taken = Taken + 1; /* a comment */
    END;
    RETURN Taken;
END;

PROCEDURE Nearest(Outer, Inner) BEGIN
    IF (Outer) THEN IF (Inner) THEN RETURN 1; ELSE RETURN 2;
    RETURN;
END;

PROCEDURE Triangle(Top) BEGIN
    TEMPORARY Sum;
    Sum = 0;
Again: IF (Top = 0) THEN GOTO Done;
    Sum = Sum + Top;
    Top = Top - 1;
    GOTO Again;
Done: RETURN Sum;
END;

        GENERATE   ,,,1
        SAVEVALUE  Collatz,(Steps(6))
        SAVEVALUE  Branches,(PolyCatenate(Nearest(1,1),Nearest(1,0),Nearest(0,0)))
        SAVEVALUE  Sum,(Triangle(10))
Done    TERMINATE  1
        START      1
; EXPECT: savevalues.COLLATZ = 8
; EXPECT: savevalues.BRANCHES = "120"
; EXPECT: savevalues.SUM = 55
