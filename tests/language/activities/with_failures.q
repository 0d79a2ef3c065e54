; At 10 Brew ends first. The customer who waits for that moves next, and Brew begins again before Urn fails,
; but not at 20, when the urn is still down. It begins once more at 22.
        FAILURES  Urn,10,12
Pot     POOL      1
Brew    ACTIVITY  10
        FLOW      Pot,Pot
        WHEN      (FV$Urn = 1)
        GENERATE  1,,,1
        TEST      E Q$Pot,1
        SAVEVALUE Served,AC1
        TERMINATE
        RUN       25
; EXPECT: savevalues.SERVED = 10
; EXPECT: activities.BREW.entries = 3
; EXPECT: activities.BREW.average_content = 0.9200
