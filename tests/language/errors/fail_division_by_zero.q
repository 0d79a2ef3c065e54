        GENERATE   ,,3,1
        ADVANCE    (1/(AC1-3))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_division_by_zero.q:2:21: error: `1/(AC1-3)` divides by zero (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (1/(AC1-3))
; STDERR:       |                     ^
