; At 4 the owner is preempted, and the one that it preempted at 2 may go on: it ends at 4 + 8. The owner resumes at 20.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
        SAVEVALUE  First,AC1
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Cpu
        ADVANCE    5
        RETURN     Cpu
        SAVEVALUE  Second,AC1
        TERMINATE

        GENERATE   ,,4,1
        FUNAVAIL   Cpu,,,,CO
        ADVANCE    16
        FAVAIL     Cpu
        TERMINATE
        RUN        30
; EXPECT: savevalues.FIRST = 12
; EXPECT: savevalues.SECOND = 23
