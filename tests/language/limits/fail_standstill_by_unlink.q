; Each of two transactions takes the other off the chain and sends it back.
        GENERATE  ,,,2
Back    UNLINK    Bench,Back
        LINK      Bench,FIFO
        RUN       10
; ARGS: run --max-steps 1000
; EXIT: 3
; STDERR: fail_standstill_by_unlink.q:3:9: error: the clock has stood still for more than 1000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0, transaction 1)
; STDERR:     3 | Back    UNLINK    Bench,Back
; STDERR:       |         ^
