; Times are drawn anew: down in 3-4 and 11-13.
Ups     SEQUENCE  3,7,100
Fixes   SEQUENCE  1,2
        FAILURES  Mill,FN$Ups,FN$Fixes
        GENERATE  5,,,1
        GATE      FNV Mill
        SAVEVALUE Failed,AC1
        SAVEVALUE Usable,FV$Mill
        GATE      FV Mill
        TERMINATE 1
        START     1
; EXPECT: savevalues.FAILED = 11
; EXPECT: savevalues.USABLE = 0
; EXPECT: end_time = 13
