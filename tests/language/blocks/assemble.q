; Two families, born at 1 and 2, have members arrive after 10, 20, 30, 40. Pairs merge after 20 and 40, and the first of
; each pair survives.
        GENERATE   1,,,2
        SPLIT      3,,Serial
        ADVANCE    (P$Serial#10)
        ASSEMBLE   1
        ASSEMBLE   2
        SAVEVALUE  Order,(X$Order#10+P$Serial)
        SAVEVALUE  Times+,AC1
        TERMINATE  1
        START      4
; EXPECT: savevalues.ORDER = 1133
; EXPECT: savevalues.TIMES = 126
; EXPECT: blocks.5.entries = 8
; EXPECT: blocks.5.current = 0
