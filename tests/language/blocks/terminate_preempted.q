; A transaction that is only preempted may end; it leaves the interrupt chain and its group.
        GENERATE   ,,,1
        JOIN       Club
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
Quit    TERMINATE

        GENERATE   ,,4,1
        PREEMPT    Cpu,,Quit
        ADVANCE    3
        RETURN     Cpu
        TERMINATE
        RUN        20
; EXPECT: facilities.CPU.owner = 0
; EXPECT: facilities.CPU.interrupted = 0
; EXPECT: facilities.CPU.utilization = 0.35
; EXPECT: transaction_groups.CLUB.size = 0
