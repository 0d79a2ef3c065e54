; Arrivals at 3, 13 and 23 (C, then A, three in all) with priority 7; at 20, 40, ... 100 with C = 0; and four at time 0.
        GENERATE   10,,3,3,7
        SAVEVALUE  Times+,AC1
        SAVEVALUE  Rank,PR
        SAVEVALUE  Age+,M1
        TERMINATE
        GENERATE   20,,0
        SAVEVALUE  Plain+,AC1
        TERMINATE
        GENERATE   ,,,4
        SAVEVALUE  Batch+,(AC1+1)
        TERMINATE
        GENERATE   30,,,0                       ; D = 0 is no limit: 30, 60, 90
        TERMINATE
        RUN        105
; EXPECT: savevalues.TIMES = 39
; EXPECT: savevalues.RANK = 7
; EXPECT: savevalues.AGE = 0
; EXPECT: savevalues.PLAIN = 300
; EXPECT: savevalues.BATCH = 4
; EXPECT: blocks.12.entries = 3
