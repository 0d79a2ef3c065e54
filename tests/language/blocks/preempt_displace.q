; Displaced at 4 with 6 left, the victim moves at once, but its ADVANCE starts only when it owns again, at 7.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
        TERMINATE
Bumped  SAVEVALUE  Moved,AC1
        ADVANCE    0
        SAVEVALUE  Rest,P$Rest
        ADVANCE    1
        SAVEVALUE  Ended,AC1
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,4,1
        PREEMPT    Cpu,,Bumped,Rest
        ADVANCE    3
        RETURN     Cpu
        TERMINATE
        RUN        20
; EXPECT: savevalues.MOVED = 4
; EXPECT: savevalues.REST = 6
; EXPECT: savevalues.ENDED = 8
; EXPECT: blocks.4.entries = 0
; EXPECT: facilities.CPU.utilization = 0.4
; EXPECT: facilities.CPU.owner = 0
