        GENERATE   ,,3,1
        TEST       E AC1,1,Use
        ASSIGN     Size,1
Use     ADVANCE    P$Size
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_missing_parameter.q:4:20: error: `P$Size` has not been given a value (at time 3, transaction 1)
; STDERR:     4 | Use     ADVANCE    P$Size
; STDERR:       |                    ^
