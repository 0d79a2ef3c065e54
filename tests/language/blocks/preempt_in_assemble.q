; The assembly is complete at 3, but its first member is preempted until 8 and cannot leave before.
        GENERATE   ,,,1
        SPLIT      1,Part
        SEIZE      Cpu
Merge   ASSEMBLE   2
        SAVEVALUE  Merged,AC1
        RELEASE    Cpu
        TERMINATE
Part    ADVANCE    3
        TRANSFER   ,Merge

        GENERATE   ,,2,1
        PREEMPT    Cpu
        ADVANCE    6
        RETURN     Cpu
        TERMINATE
        RUN        30
; EXPECT: savevalues.MERGED = 8
