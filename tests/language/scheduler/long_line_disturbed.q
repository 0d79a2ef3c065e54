; Of six behind one GATE, the first and the fourth are fetched, and the fifth gets a priority.
        GENERATE   1,,,6
        ASSIGN     Born,AC1
        SAVEVALUE  AC1,XN1
        JOIN       Club
        GATE       LS Door
        SAVEVALUE  Order,(X$Order#10+P$Born)
Away    TERMINATE

        GENERATE   ,,7,1
        DISPLACE   X1,Away
        DISPLACE   X4,Away
        ALTER      Club,1,PR,1,Born,5
        ADVANCE    1
        LOGIC      S Door
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 5236
