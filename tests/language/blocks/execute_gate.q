; A refusing GATE holds the transaction at the EXECUTE, until 4.
        GENERATE   ,,4,1
        LOGIC      S Door
Wait    GATE       LS Door
        TERMINATE

        GENERATE   ,,1,1
        EXECUTE    Wait
        SAVEVALUE  Passed,AC1
        TERMINATE
        RUN        10
; EXPECT: savevalues.PASSED = 4
