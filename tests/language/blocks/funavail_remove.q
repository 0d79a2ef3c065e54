; At 4 the owner (since 2, 8 left), the one it preempted and two waiters are all sent away with no claim.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Cpu
        ADVANCE    10
        RETURN     Cpu
        TERMINATE

        GENERATE   ,,1,1
        SEIZE      Cpu
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,3,1
        PREEMPT    Cpu
        RETURN     Cpu
        TERMINATE

        GENERATE   ,,4,1
        FUNAVAIL   Cpu,RE,Owner,Rest,RE,Victim,RE,Waiter
        FAVAIL     Cpu
        TERMINATE
Owner   SAVEVALUE  Rest,P$Rest
        TERMINATE
Victim  ADVANCE    1
        SAVEVALUE  Victims,AC1
        TERMINATE
Waiter  SAVEVALUE  Waiters+,XN1
        TERMINATE
        RUN        20
; EXPECT: savevalues.REST = 8
; EXPECT: savevalues.VICTIMS = 5
; EXPECT: savevalues.WAITERS = 7
; EXPECT: facilities.CPU.entries = 2
; EXPECT: facilities.CPU.utilization = 0.2
; EXPECT: facilities.CPU.owner = 0
; EXPECT: facilities.CPU.delay = 0
; EXPECT: facilities.CPU.pending = 0
; EXPECT: facilities.CPU.interrupted = 0
