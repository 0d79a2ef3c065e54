        GENERATE   ,,3,1
        JOIN       Club
        SCAN       Club,,,4,1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_member_lacks_parameter.q:3:9: error: transaction 1 of the group lacks the parameter that this block reads (at time 3, transaction 1)
; STDERR:     3 |         SCAN       Club,,,4,1
; STDERR:       |         ^
