; A preempted transaction may release: it only leaves the interrupt chain, and can then wait from 4 to 5.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
Quit    RELEASE    Cpu
        SAVEVALUE  Busy,F$Cpu
        ADVANCE    1
        SAVEVALUE  Ended,AC1
        TERMINATE

        GENERATE   ,,4,1
        PREEMPT    Cpu,,Quit
        ADVANCE    3
        RETURN     Cpu
        TERMINATE
        RUN        10
; EXPECT: savevalues.BUSY = 1
; EXPECT: savevalues.ENDED = 5
; EXPECT: facilities.CPU.utilization = 0.7
; EXPECT: facilities.CPU.interrupted = 0
; EXPECT: facilities.CPU.owner = 0
