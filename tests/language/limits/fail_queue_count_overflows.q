; 4000 times 1e15 units are the most that can be counted.
        GENERATE  1
        QUEUE     Line,1e15
        DEPART    Line,1e15
        TERMINATE 1
        START     20000
; EXIT: 3
; EXPECT: end_time = 4001
; STDERR: fail_queue_count_overflows.q:3:9: error: a count of entries has passed the limit of 4e+18; use smaller units or weights (at time 4001, transaction 4001)
; STDERR:     3 |         QUEUE     Line,1e15
; STDERR:       |         ^
