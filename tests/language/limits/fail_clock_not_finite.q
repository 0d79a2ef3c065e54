; The second arrival would come at 2e308.
        GENERATE  1e308
        TERMINATE 1
        START     3
; ARGS: run -O0
; EXIT: 3
; STDERR: fail_clock_not_finite.q:4:9: warning: the clock is so large that shorter delays are rounded or lost; use a larger unit of time (at time 1e+308)
; STDERR:     4 |         START     3
; STDERR:       |         ^
; STDERR: note: it now moves in steps of 1.99584e+292
; STDERR: fail_clock_not_finite.q:2:9: error: a time came out too large for the clock: 1e+308 (at time 1e+308, transaction 1)
; STDERR:     2 |         GENERATE  1e308
; STDERR:       |         ^
