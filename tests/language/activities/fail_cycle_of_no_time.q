Idle    POOL      1
Spin    ACTIVITY  0
        FLOW      Idle,Idle
        RUN       10
; ARGS: run --max-steps 10000
; EXIT: 3
; STDERR: fail_cycle_of_no_time.q:2:19: error: the clock has stood still for more than 10000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0)
; STDERR:     2 | Spin    ACTIVITY  0
; STDERR:       |                   ^
