; The count is known only when the model runs. With 0 the activity would begin without end.
Need    EQU       1
Idle    POOL      1
Work    ACTIVITY  5
        FLOW      Idle,Idle,Need
        RUN       10
; ARGS: run --set Need=0 --max-steps 10000
; EXIT: 3
; STDERR: fail_takes_nothing.q:6:9: error: the clock has stood still for more than 10000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0)
; STDERR:     6 |         RUN       10
; STDERR:       |         ^
; ARGS: run --set Need=-1
; EXIT: 3
; STDERR: fail_takes_nothing.q:5:9: error: the number of entities must not be negative, but it is -1 (at time 0)
; STDERR:     5 |         FLOW      Idle,Idle,Need
; STDERR:       |         ^
