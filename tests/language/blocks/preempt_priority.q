; Priorities 1, 2, 3 arrive at 1, 2, 3 and each needs 10: they end at 31, 22, 13. A second priority 3, at 4, is not
; above the owner and waits on the delay chain, which comes after the interrupt chain: it ends at 41.
        GENERATE   ,,1,1,1
        TRANSFER   ,Work

        GENERATE   ,,2,1,2
        TRANSFER   ,Work

        GENERATE   ,,3,1,3
        TRANSFER   ,Work

        GENERATE   ,,4,1,3
Work    PREEMPT    Cpu,PR,,Rest
        ADVANCE    10
        RETURN     Cpu
        SAVEVALUE  XN1,AC1
        TEST       L XN1,3,Gone
        SAVEVALUE  (XN1+10),P$Rest
Gone    TERMINATE  1
        START      4
; EXPECT: savevalues.1 = 31
; EXPECT: savevalues.2 = 22
; EXPECT: savevalues.3 = 13
; EXPECT: savevalues.4 = 41
; EXPECT: savevalues.11 = 9
; EXPECT: savevalues.12 = 9
