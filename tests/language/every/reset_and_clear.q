; Snapshots keep to multiples of the clock across RESET, and start again with it at CLEAR.
        GENERATE  3
        TERMINATE
        RUN       20
        RESET
        RUN       15
        CLEAR
        RUN       10
; ARGS: run --every 10
; EXPECT: snapshots.2.end_time = 20
; EXPECT: snapshots.2.blocks.1.entries = 6
; EXPECT: snapshots.3.start_time = 20
; EXPECT: snapshots.3.end_time = 30
; EXPECT: snapshots.3.blocks.1.entries = 4
; EXPECT: snapshots.4.end_time = 10
; EXPECT: snapshots.4.blocks.1.entries = 3
; EXPECT: snapshots.5 absent
