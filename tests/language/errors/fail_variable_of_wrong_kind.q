Ready   BVARIABLE  1

        GENERATE   ,,3,1
        ADVANCE    V$Ready
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_variable_of_wrong_kind.q:4:20: error: `V$Ready` is a BVARIABLE, which BV reads (at time 3, transaction 1)
; STDERR:     4 |         ADVANCE    V$Ready
; STDERR:       |                    ^
