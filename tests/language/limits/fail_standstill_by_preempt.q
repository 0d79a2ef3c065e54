; Each of two transactions outranks the other in turn, and sends it back.
        GENERATE  ,,,2
Back    PRIORITY  N$Back
        PREEMPT   Desk,PR,Back,,RE
        ADVANCE   1
        RETURN    Desk
        TERMINATE 1
        START     1
; ARGS: run --max-steps 1000
; EXIT: 3
; STDERR: fail_standstill_by_preempt.q:4:9: error: the clock has stood still for more than 1000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0, transaction 1)
; STDERR:     4 |         PREEMPT   Desk,PR,Back,,RE
; STDERR:       |         ^
