; A wait on the clock ends at that very time. At a higher priority the waiter sees the state before anything moves.
        GENERATE   ,,,1,1
        TEST       GE AC1,6
        SAVEVALUE  First,AC1
        SAVEVALUE  Seen,X$Ticks
        TEST       GE M1,7
        SAVEVALUE  Second,AC1
        TERMINATE
        GENERATE   3
        SAVEVALUE  Ticks+,1
        TERMINATE
        RUN        10
; EXPECT: savevalues.FIRST = 6
; EXPECT: savevalues.SEEN = 1
; EXPECT: savevalues.SECOND = 7
