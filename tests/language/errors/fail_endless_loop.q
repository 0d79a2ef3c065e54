        GENERATE   ,,3,1
Again   TEST       E AC1,0,Again
        TERMINATE  1
        START      1
; ARGS: run --max-steps 1000
; EXIT: 3
; STDERR: fail_endless_loop.q:2:9: error: the clock has stood still for more than 1000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 3, transaction 1)
; STDERR:     2 | Again   TEST       E AC1,0,Again
; STDERR:       |         ^
