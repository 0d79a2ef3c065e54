; One GATE, but each waits for its own switch: they are set in the order 3, 1, 2.
        GENERATE   1,,,3
        ASSIGN     1,AC1
        GATE       LS P1
        SAVEVALUE  Order,(X$Order#10+P1)
        TERMINATE

        GENERATE   ,,5,1
        LOGIC      S 3
        ADVANCE    1
        LOGIC      S 1
        ADVANCE    1
        LOGIC      S 2
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 312
