; At most two in the ADVANCE: arrivals at 1 to 5 start at 1, 2, 11, 12 and 21.
        GENERATE   1,,,5
        TEST       L W$Work,2
Work    ADVANCE    10
        SAVEVALUE  Ends+,AC1
        TERMINATE  1
        RUN        6
        START      5
; EXPECT: reports.1.blocks.3.retry = 3
; EXPECT: reports.1.blocks.2.retry = 0
; EXPECT: reports.1.blocks.1.current = 3
; EXPECT: savevalues.ENDS = 97
