; All three are ready before the one that is made ready after them, and one that yields goes behind them all.
        GENERATE   1,,,3
        ASSIGN     Born,AC1
        GATE       LS Door
        SAVEVALUE  Order,(X$Order#10+P$Born)
        BUFFER
        SAVEVALUE  Order,(X$Order#10+(P$Born+4))
        TERMINATE

        GENERATE   ,,4,1
        GATE       LS Hatch
        SAVEVALUE  Order,(X$Order#10+4)
        TERMINATE

        GENERATE   ,,5,1
        LOGIC      S Door
        LOGIC      S Hatch
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 1234567
