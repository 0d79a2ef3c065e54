; Members 1 to 9 lose 1 (the first), 9 (MAX), 2 (MIN), 7 and 8 (above 6), and 4 (equal, and too few). At 20 member 3
; removes itself, and so do 5 and 6.
        GENERATE   1,,,9
        ASSIGN     Key,AC1
        JOIN       Club
        JOIN       Club
        ADVANCE    20
        EXAMINE    Club,,Out
        SAVEVALUE  Order,(X$Order#10+P$Key)
        REMOVE     Club,,,,,Wrong
        REMOVE     Club,,,,,Out
Wrong   SAVEVALUE  Fault,1
Out     TERMINATE

        GENERATE   ,,10,1
        REMOVE     Club,1
        REMOVE     MAX Club,,,Key
        REMOVE     MIN Club,1,,Key
        REMOVE     G Club,ALL,,Key,6,Wrong
        REMOVE     Club,2,,Key,4,Few
        TERMINATE
Few     SAVEVALUE  Size,GT$Club
        TERMINATE
        RUN        40
; EXPECT: savevalues.ORDER = 356
; EXPECT: savevalues.SIZE = 3
; EXPECT: savevalues.FAULT absent
