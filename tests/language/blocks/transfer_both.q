; Arrivals at 1, 2, 3, 4. The first desk is busy 1 to 11, the second 2 to 6, 6 to 10 and 10 to 14.
        GENERATE   1,,,4
        TRANSFER   BOTH,,Other
        SEIZE      Slow
        ADVANCE    10
        RELEASE    Slow
        TERMINATE  1
Other   SEIZE      Fast
        ADVANCE    4
        RELEASE    Fast
        TERMINATE  1
        RUN        5
        START      4
; EXPECT: reports.1.facilities.SLOW.retry = 2
; EXPECT: reports.1.facilities.FAST.retry = 2
; EXPECT: reports.1.facilities.FAST.delay = 0
; EXPECT: reports.1.blocks.2.current = 2
; EXPECT: end_time = 14
; EXPECT: blocks.2.entries = 4
; EXPECT: facilities.FAST.entries = 3
