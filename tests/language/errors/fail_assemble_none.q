        GENERATE   ,,3,1
        ASSEMBLE   (AC1-3)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_assemble_none.q:2:9: error: the count must be 1 or more, not 0 (at time 3, transaction 1)
; STDERR:     2 |         ASSEMBLE   (AC1-3)
; STDERR:       |         ^
