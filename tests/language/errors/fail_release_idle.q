        GENERATE   ,,3,1
        ASSIGN     1,2
        RELEASE    P1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_release_idle.q:3:9: error: the transaction cannot give up facility 2, which is idle (at time 3, transaction 1)
; STDERR:     3 |         RELEASE    P1
; STDERR:       |         ^
