        INITIAL    X$Sum,UNSPECIFIED

        GENERATE   ,,3,1
        SAVEVALUE  Sum+,1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_add_to_unspecified.q:4:20: error: `Sum` has not been given a value (at time 3, transaction 1)
; STDERR:     4 |         SAVEVALUE  Sum+,1
; STDERR:       |                    ^
