Limit   EQU       -2
        GENERATE  1
        SEIZE     Clerk,Limit,Quit
        ADVANCE   10
        RELEASE   Clerk
Quit    TERMINATE 1
        START     5
; EXIT: 3
; STDERR: fail_negative.q:3:9: error: a time came out negative: -2 (at time 1, transaction 1)
; STDERR:     3 |         SEIZE     Clerk,Limit,Quit
; STDERR:       |         ^
