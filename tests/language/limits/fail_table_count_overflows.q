; 4000 weights of 1e15 are the most that can be counted.
Times   TABLE     M1,1,1,5
        GENERATE  1
        TABULATE  Times,1e15
        TERMINATE 1
        START     20000
; ARGS: run -O0
; EXIT: 3
; EXPECT: tables.TIMES.entries = 4e18
; STDERR: fail_table_count_overflows.q:4:9: error: a count of entries has passed the limit of 4e+18; use smaller units or weights (at time 4001, transaction 4001)
; STDERR:     4 |         TABULATE  Times,1e15
; STDERR:       |         ^
