        GENERATE   ,,3,1
Again   EXECUTE    Again
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_execute_execute.q:2:9: error: EXECUTE cannot execute block 2, which is an EXECUTE too (at time 3, transaction 1)
; STDERR:     2 | Again   EXECUTE    Again
; STDERR:       |         ^
