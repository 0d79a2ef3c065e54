; The second does the first's blocks from afar: it waits for the desk until 5, holds it to 10, and takes the TRANSFER.
        GENERATE   ,,,1
Take    SEIZE      Desk
Work    ADVANCE    5
Give    RELEASE    Desk
Jump    TRANSFER   ,Done

        GENERATE   ,,1,1
        ASSIGN     1,Work
        EXECUTE    Take
        SAVEVALUE  Got,AC1
        EXECUTE    P1
        EXECUTE    Give
        SAVEVALUE  Freed,AC1
        EXECUTE    Jump
        SAVEVALUE  Wrong,1
Done    TERMINATE  1
        START      2
; EXPECT: savevalues.GOT = 5
; EXPECT: savevalues.FREED = 10
; EXPECT: savevalues.WRONG absent
; EXPECT: blocks.2.entries = 2
; EXPECT: blocks.3.entries = 2
; EXPECT: blocks.8.entries = 1
; EXPECT: blocks.10.entries = 1
