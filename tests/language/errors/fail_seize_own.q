        GENERATE   ,,3,1
        ASSIGN     1,2
        SEIZE      2
        SEIZE      P1
        RELEASE    2
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_seize_own.q:4:9: error: the transaction already owns facility 2 (at time 3, transaction 1)
; STDERR:     4 |         SEIZE      P1
; STDERR:       |         ^
