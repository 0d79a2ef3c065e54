; Down from 4 to 30. With CO the owner ends at 10 and the earlier waiter is served to 12. The later one waits until 30.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
        SAVEVALUE  Ended,AC1
        TERMINATE
        GENERATE   4,,1,2
        SEIZE      Cpu
        SAVEVALUE  Order,(X$Order#10+AC1)
        ADVANCE    2
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,4,1
        FUNAVAIL   Cpu,CO,,,,,CO
        ADVANCE    26
        FAVAIL     Cpu
        TERMINATE
        RUN        40
; EXPECT: savevalues.ENDED = 10
; EXPECT: savevalues.ORDER = 130
; EXPECT: facilities.CPU.utilization = 0.35
