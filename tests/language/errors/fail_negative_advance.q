        GENERATE   ,,3,1
        ADVANCE    (1-AC1)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_negative_advance.q:2:9: error: a time came out negative: -2 (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (1-AC1)
; STDERR:       |         ^
