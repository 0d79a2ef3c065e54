; Members 1 to 4 have Key 1, 2, 3, 0, and priority 10 times their time of birth.
        GENERATE   1,,,4
        ASSIGN     Born,AC1
        ASSIGN     Key,(AC1@4)
        PRIORITY   (AC1#10)
        JOIN       Club
        ADVANCE    20
        TERMINATE

        GENERATE   ,,5,1
        SCAN       Club,,,Born,1
        SCAN       Club,Key,3,Born,2
        SCAN       Club,Key,,Born,3
        SCAN       G Club,PR,15,Born,4
        SCAN       MAX Club,Key,,PR,5
        SCAN       MIN Club,Key,,Born,6
        SCAN       L Club,Key,0,Born,1,None
        TERMINATE
None    SAVEVALUE  Found,(PolyCatenate(P1,P2,P3,P4,P5,P6))
        TERMINATE
        RUN        10
; EXPECT: savevalues.FOUND = "1342304"
