; Strangers adopt one set. Batches of three leave at 3 and 6 in arrival order; the seventh stays.
        GENERATE   1,,,7
        ADOPT      50
        GATHER     1
        GATHER     3
        SAVEVALUE  Order,(X$Order#10+XN1)
        SAVEVALUE  Times+,AC1
        SAVEVALUE  Set,A1
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 123456
; EXPECT: savevalues.TIMES = 27
; EXPECT: savevalues.SET = 50
; EXPECT: blocks.4.current = 1
