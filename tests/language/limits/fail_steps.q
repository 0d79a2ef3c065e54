; A loop of 50,000 blocks in no time passes under a limit of 100,000, but not of 10,000.
        GENERATE  1
        ASSIGN    1,50000
Again   LOOP      1,Again
        TERMINATE 1
        START     1
; ARGS: run -O0 --max-steps 1e5
; EXIT: 0
; EXPECT: blocks.3.entries = 50000
; ARGS: run -O0 --max-steps 1e4
; EXIT: 3
; STDERR: fail_steps.q:4:9: error: the clock has stood still for more than 10000 steps, so this is probably a loop with no delay in it; --max-steps raises the limit (at time 1, transaction 1)
; STDERR:     4 | Again   LOOP      1,Again
; STDERR:       |         ^
