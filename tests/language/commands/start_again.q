; A second START goes on, statistics included; NP prints nothing.
        SIMULATE
        GENERATE   10
        TERMINATE  1
        START      2
        START      1,NP
        START      3
; EXPECT: reports.1.end_time = 20
; EXPECT: reports.2.end_time = 60
; EXPECT: reports.3 absent
; EXPECT: blocks.1.entries = 6
; EXPECT: start_time = 0
; ARGS: run --start 1
; EXPECT: reports.1.end_time = 20
; EXPECT: end_time = 40
; ARGS: run --run 25
; EXPECT: end_time = 55
