; Priorities 1, 2, 0, 1, 2 come off highest first, and first come first among equals.
        GENERATE   1,,,5
        PRIORITY   (AC1@3)
        LINK       Shelf,PR
Out     SAVEVALUE  Order,(X$Order#10+M1)
        TERMINATE
        GENERATE   ,,6,1,-1
        ASSIGN     1,5
Next    UNLINK     Shelf,Out,1
        LOOP       1,Next
        TERMINATE
        RUN        10
; Their ages at 6, in the order 2, 5, 1, 4, 3:
; EXPECT: savevalues.ORDER = 41523
