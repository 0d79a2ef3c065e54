; In binary arithmetic, 0.1 + 0.2 is above 0.3.
        GENERATE   ,,,1
        ADVANCE    0.1
        ADVANCE    0.2
        SAVEVALUE  Above,(AC1>0.3)
        TERMINATE  1
        START      1
; EXPECT: savevalues.ABOVE = 0
; ARGS: run --rng world
; EXPECT: savevalues.ABOVE = 1
