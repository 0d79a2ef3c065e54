; The sequential engine runs this. Bounds are 4 deviations.
Rate    EQU        10
        ARRIVE     Rate
        TERMINATE
        RUN        1000
Rate    EQU        0
        RESET
        RUN        1000
Rate    EQU        40
        RUN        1000
; EXPECT: engine = "sequential"
; EXPECT: reports.1.blocks.1.entries = 10000 +- 400
; EXPECT: reports.2.blocks.1.entries = 0
; EXPECT: blocks.1.entries = 40000 +- 800
