Up      EQU       0
        FAILURES  Mill,Up,0
        GENERATE  10
        SEIZE     Mill
        RELEASE   Mill
        TERMINATE 1
        START     1
; ARGS: run --max-steps 10000
; EXIT: 3
; STDERR: fail_no_time_passes.q:2:27: error: the clock has stood still for more than 10000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0)
; STDERR:     2 |         FAILURES  Mill,Up,0
; STDERR:       |                           ^
; ARGS: run --set Up=-1
; EXIT: 3
; STDERR: fail_no_time_passes.q:2:24: error: a time came out negative: -1 (at time 0)
; STDERR:     2 |         FAILURES  Mill,Up,0
; STDERR:       |                        ^
