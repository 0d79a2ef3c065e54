; The test reads the switch that a savevalue names. All three follow it to switch 2.
        INITIAL    X$Which,1
        GENERATE   1,,,3
        GATE       LS X$Which
        SAVEVALUE  Passed+,AC1
        TERMINATE

        GENERATE   ,,5,1
        SAVEVALUE  Which,2
        ADVANCE    1
        LOGIC      S 1
        ADVANCE    1
        LOGIC      S 2
        TERMINATE
        RUN        10
; EXPECT: savevalues.PASSED = 21
