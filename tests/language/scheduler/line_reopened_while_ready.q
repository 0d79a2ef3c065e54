; The first shuts the door and opens it again before the others have looked. They keep their places on the CEC, ahead of
; its copy.
        GENERATE   1,,,3
        ASSIGN     Born,AC1
        GATE       LS Door
        SAVEVALUE  Order,(X$Order#10+P$Born)
        LOGIC      R Door
        SPLIT      1,Copy
        LOGIC      S Door
        TERMINATE
Copy    SAVEVALUE  Order,(X$Order#10+(P$Born+3))
        TERMINATE

        GENERATE   ,,5,1
        LOGIC      S Door
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 123456
