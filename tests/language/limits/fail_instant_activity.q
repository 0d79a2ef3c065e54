; The work takes no time, and begins again at once.
Idle    POOL      1
Work    ACTIVITY  0
        FLOW      Idle,Idle
        RUN       5
; ARGS: run -O0 --max-steps 1e5
; EXIT: 3
; STDERR: fail_instant_activity.q:3:19: error: the clock has stood still for more than 100000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0)
; STDERR:     3 | Work    ACTIVITY  0
; STDERR:       |                   ^
