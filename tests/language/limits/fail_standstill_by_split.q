; Each copy makes the next.
        GENERATE  ,,,1
Back    SPLIT     1,Back
        TERMINATE
        RUN       10
; ARGS: run --max-steps 1000
; EXIT: 3
; STDERR: fail_standstill_by_split.q:3:9: error: the clock has stood still for more than 1000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0, transaction 628)
; STDERR:     3 | Back    SPLIT     1,Back
; STDERR:       |         ^
