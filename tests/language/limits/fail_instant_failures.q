; The machine fails and is mended for ever at time 0.
        GENERATE  1
        SEIZE     Press
        ADVANCE   1
        RELEASE   Press
        TERMINATE 1
        FAILURES  Press,0,0
        START     3
; ARGS: run -O0 --max-steps 1e5
; EXIT: 3
; STDERR: fail_instant_failures.q:7:27: error: the clock has stood still for more than 100000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 0)
; STDERR:     7 |         FAILURES  Press,0,0
; STDERR:       |                           ^
