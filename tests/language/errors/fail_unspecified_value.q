        INITIAL    X$Time,UNSPECIFIED

        GENERATE   ,,3,1
        ADVANCE    X$Time
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_unspecified_value.q:4:20: error: `X$Time` has not been given a value (at time 3, transaction 1)
; STDERR:     4 |         ADVANCE    X$Time
; STDERR:       |                    ^
