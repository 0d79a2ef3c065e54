        GENERATE   ,,3,1
        ADOPT      (AC1-3)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_adopt_zero.q:2:9: error: an assembly set's number must be 1 or more, not 0 (at time 3, transaction 1)
; STDERR:     2 |         ADOPT      (AC1-3)
; STDERR:       |         ^
