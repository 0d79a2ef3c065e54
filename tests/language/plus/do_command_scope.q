; The command sees the global, not the temporary of the same name.
Size    EQU        2
        GENERATE   1
        TERMINATE  1
EXPERIMENT Hide() BEGIN TEMPORARY Size; Size = 9; DoCommand("START Size"); END;
        CONDUCT
; EXPECT: end_time = 2
