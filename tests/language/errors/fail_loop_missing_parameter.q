        GENERATE   ,,3,1
Again   LOOP       1,Again
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_loop_missing_parameter.q:2:20: error: LOOP counts this parameter down, but it has not been given a value (at time 3, transaction 1)
; STDERR:     2 | Again   LOOP       1,Again
; STDERR:       |                    ^
