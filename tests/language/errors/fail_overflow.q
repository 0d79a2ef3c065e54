        GENERATE   ,,3,1
        SAVEVALUE  Huge,(EXP(AC1#1000))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_overflow.q:2:26: error: `EXP(AC1#1000)` gives a number too large to hold (at time 3, transaction 1)
; STDERR:     2 |         SAVEVALUE  Huge,(EXP(AC1#1000))
; STDERR:       |                          ^
