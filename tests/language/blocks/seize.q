; Arrivals at 2, 4, 6, 8 are served for 5 from 2, 7, 12. At 15 the third owns, and those of 8, 10, 12, 14 wait.
        GENERATE   2,,,7
        SEIZE      Desk
        ADVANCE    5
        RETURN     Desk
        TERMINATE
        RUN        15
; EXPECT: facilities.DESK.entries = 3
; EXPECT: facilities.DESK.utilization = 0.8667
; EXPECT: facilities.DESK.average_time = 4.3333
; EXPECT: facilities.DESK.owner = 3
; EXPECT: facilities.DESK.delay = 4
; EXPECT: blocks.1.entries = 7
; EXPECT: blocks.1.current = 4
; EXPECT: blocks.2.entries = 3
; EXPECT: blocks.3.current = 1
