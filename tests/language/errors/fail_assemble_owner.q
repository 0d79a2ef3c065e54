        GENERATE   ,,3,1
        SPLIT      1,,1
        SEIZE      P1
        ASSEMBLE   2
        RELEASE    P1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_assemble_owner.q:4:9: error: the transaction is destroyed while it owns facility 2; RELEASE it first (at time 3, transaction 2)
; STDERR:     4 |         ASSEMBLE   2
; STDERR:       |         ^
