        GENERATE   ,,3,1
        ADVANCE    (Exponential(AC1-3,0,2))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_stream_zero.q:2:33: error: a random number stream's number must be 1 or more, not 0 (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (Exponential(AC1-3,0,2))
; STDERR:       |                                 ^
