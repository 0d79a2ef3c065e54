        GENERATE   ,,3,1
        ADVANCE    (SQR(-AC1))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_square_root.q:2:21: error: `SQR(-AC1)` takes the square root of the negative number -3 (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (SQR(-AC1))
; STDERR:       |                     ^
