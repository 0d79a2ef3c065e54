        GENERATE   1,,,2
        TEST       E AC1,1,Give
        SEIZE      Desk
        ADVANCE    5
Give    RELEASE    Desk
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_release_anothers.q:5:9: error: the transaction cannot give up facility `DESK`, which belongs to transaction 1 (at time 2, transaction 2)
; STDERR:     5 | Give    RELEASE    Desk
; STDERR:       |         ^
