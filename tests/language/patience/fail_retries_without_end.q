; No patience, and straight back: the clock stands still.
        GENERATE  1
Try     SEIZE     Clerk,0,Try
        ADVANCE   10
        RELEASE   Clerk
        TERMINATE 1
        START     5
; ARGS: run --max-steps 10000
; EXIT: 3
; STDERR: fail_retries_without_end.q:3:9: error: the clock has stood still for more than 10000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 2, transaction 2)
; STDERR:     3 | Try     SEIZE     Clerk,0,Try
; STDERR:       |         ^
