; 4 + 3 + 2 + 1.
        GENERATE   ,,,1
        ASSIGN     Turns,4
Again   SAVEVALUE  Sum+,P$Turns
        LOOP       Turns,Again
        SAVEVALUE  Last,P$Turns
        ASSIGN     1,3
        LOOP       1
        SAVEVALUE  Once,P1
        TERMINATE  1
        START      1
; EXPECT: savevalues.SUM = 10
; EXPECT: savevalues.LAST = 0
; EXPECT: savevalues.ONCE = 2
