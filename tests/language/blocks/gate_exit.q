; Arrivals at 1 to 10 find the desk, held for 2.5, free at 1, 4, 7 and 10.
        GENERATE   1
        GATE       NU Desk,Lost
        SEIZE      Desk
        ADVANCE    2.5
        RELEASE    Desk
        TERMINATE
Lost    TERMINATE
        RUN        10.2
; EXPECT: blocks.2.entries = 10
; EXPECT: blocks.3.entries = 4
; EXPECT: blocks.7.entries = 6
