        GENERATE   ,,3,1
        ASSIGN     1,2
        SEIZE      P1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_terminate_owner.q:3:9: warning: a transaction can go from this SEIZE of `P1`, with no RELEASE, to the TERMINATE on line 4 [never-undone]
; STDERR:     3 |         SEIZE      P1
; STDERR:       |         ^~~~~~~~~~~~~ add `RELEASE P1`
; STDERR: fail_terminate_owner.q:4:9: error: the transaction is destroyed while it owns facility 2; RELEASE it first (at time 3, transaction 1)
; STDERR:     4 |         TERMINATE  1
; STDERR:       |         ^
