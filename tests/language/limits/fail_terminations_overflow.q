; 2^62 / 1e15 is 4611.7, and the RUN must not end there as if all were well.
        GENERATE  1
        TERMINATE 1e15
        RUN       10000
; ARGS: run -O0
; EXIT: 3
; EXPECT: end_time = 4612
; STDERR: fail_terminations_overflow.q:4:9: error: the counts of TERMINATE add up to more than the limit of 4611686018427387904 (at time 4612)
; STDERR:     4 |         RUN       10000
; STDERR:       |         ^
