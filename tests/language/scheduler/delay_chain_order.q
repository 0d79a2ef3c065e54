; Arrivals 1 to 6 have priorities 1, 2, 0, 1, 2, 0. The first is served at once, then by priority and arrival.
Room    STORAGE    1
        GENERATE   1,,,6
        ASSIGN     Born,AC1
        PRIORITY   (AC1@3)
        SPLIT      1,Store
        SEIZE      Desk
        SAVEVALUE  Order,(X$Order#10+P$Born)
        ADVANCE    10
        RELEASE    Desk
        TERMINATE
Store   ENTER      Room
        SAVEVALUE  Stored,(X$Stored#10+P$Born)
        ADVANCE    10
        LEAVE      Room
        TERMINATE
        RUN        100
; EXPECT: savevalues.ORDER = 125436
; EXPECT: savevalues.STORED = 125436
