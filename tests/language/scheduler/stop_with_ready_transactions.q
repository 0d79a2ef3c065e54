; Each START stops at once, and the next goes on with those still ready.
        GENERATE   ,,4,3
        SAVEVALUE  Order,(X$Order#10+XN1)
        TERMINATE  1
        START      1
        START      2
; EXPECT: reports.1.savevalues.ORDER = 1
; EXPECT: savevalues.ORDER = 123
; EXPECT: end_time = 4
