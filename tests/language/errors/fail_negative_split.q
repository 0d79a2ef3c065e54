        GENERATE   ,,3,1
        SPLIT      (-AC1)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_negative_split.q:2:9: error: SPLIT cannot make -3 copies (at time 3, transaction 1)
; STDERR:     2 |         SPLIT      (-AC1)
; STDERR:       |         ^
