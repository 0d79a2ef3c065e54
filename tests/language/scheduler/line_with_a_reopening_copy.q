; The first shuts the door, and all the others fail before its copy opens it; so each copy lets one more through.
        GENERATE   1,,,3
        ASSIGN     Born,AC1
        GATE       LS Door
        SAVEVALUE  Order,(X$Order#10+P$Born)
        LOGIC      R Door
        SPLIT      1,Copy
        TERMINATE
Copy    LOGIC      S Door
        SAVEVALUE  Order,(X$Order#10+(P$Born+3))
        TERMINATE

        GENERATE   ,,5,1
        LOGIC      S Door
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 142536
