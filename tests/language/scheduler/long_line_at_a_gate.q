; 50,000 wait behind one GATE, and pass one at a time in order.
        GENERATE   ,,,50000
        SAVEVALUE  Came+,1
        ASSIGN     Place,X$Came
        GATE       NU Desk
        SEIZE      Desk
        SAVEVALUE  Misplaced+,(P$Place'NE'FC$Desk)
        ADVANCE    1
        RELEASE    Desk
        TERMINATE  1
        START      100
        START      49900
; EXPECT: reports.1.blocks.3.current = 49900
; EXPECT: reports.1.facilities.DESK.retry = 49900
; EXPECT: end_time = 50000
; EXPECT: savevalues.MISPLACED = 0
