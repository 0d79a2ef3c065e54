; Five entries take the first transaction through and the second into its ADVANCE. With no count left, CONTINUE reports.
        GENERATE   10
        ADVANCE    1
        TERMINATE  1
        STEP       5
        CONTINUE
        START      1
; EXPECT: reports.1.end_time = 20
; EXPECT: reports.1.blocks.2.current = 1
; EXPECT: reports.1.blocks.3.entries = 1
; EXPECT: end_time = 21
