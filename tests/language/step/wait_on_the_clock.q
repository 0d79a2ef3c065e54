; A wait ends at the first tick at which it holds: the one after 4 for a strict test, and 8 for 7.5.
        GENERATE   ,,,1
        TEST       G AC1,4
        SAVEVALUE  Strict,AC1
        TEST       GE AC1,7.5
        SAVEVALUE  Between,AC1
        TERMINATE  1
        START      1
; ARGS: run --engine step
; EXPECT: savevalues.STRICT = 5
; EXPECT: savevalues.BETWEEN = 8
