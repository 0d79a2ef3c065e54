; After a RESET at 10, a transaction born at 14 reads these at 17.
        GENERATE   ,,14,1,6
        MARK       Born
        ADVANCE    3
        SAVEVALUE  Absolute,AC1
        SAVEVALUE  Relative,C1
        SAVEVALUE  Remaining,TG1
        SAVEVALUE  Memory,(Z1>1000000)
        SAVEVALUE  Rank,PR
        SAVEVALUE  Age,M1
        SAVEVALUE  Since,MP$Born
        SAVEVALUE  Number,XN1
        ADOPT      8
        SAVEVALUE  Set,A1
        TERMINATE  5
        RUN        10,NP
        RESET
        START      5
; EXPECT: savevalues.ABSOLUTE = 17
; EXPECT: savevalues.RELATIVE = 7
; EXPECT: savevalues.REMAINING = 5
; EXPECT: savevalues.MEMORY = 1
; EXPECT: savevalues.RANK = 6
; EXPECT: savevalues.AGE = 3
; EXPECT: savevalues.SINCE = 3
; EXPECT: savevalues.NUMBER = 1
; EXPECT: savevalues.SET = 8
