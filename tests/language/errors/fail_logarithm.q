        GENERATE   ,,3,1
        ADVANCE    (LOG(AC1-3))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_logarithm.q:2:21: error: `LOG(AC1-3)` takes the logarithm of 0, which is not above 0 (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (LOG(AC1-3))
; STDERR:       |                     ^
