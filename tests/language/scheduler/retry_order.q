; Arrivals 1 to 6, with priorities 1, 2, 0, 1, 2, 0, pass a turnstile one at each opening.
        GENERATE   1,,,6
        ASSIGN     Born,AC1
        PRIORITY   (AC1@3)
        GATE       LS Door
        LOGIC      R Door
        SAVEVALUE  Order,(X$Order#10+P$Born)
        TERMINATE
        GENERATE   10
        LOGIC      S Door
        TERMINATE
        RUN        100
; EXPECT: savevalues.ORDER = 251436
