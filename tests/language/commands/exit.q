        GENERATE   4
        TERMINATE  1
        START      1
        EXIT       1
        START      1
; EXPECT: reports.1.end_time = 4
; EXPECT: reports.2 absent
