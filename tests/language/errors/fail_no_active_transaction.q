Age     VARIABLE   M1
        GENERATE   V$Age
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_no_active_transaction.q:1:20: error: `M1` belongs to a transaction, but none is moving at this point (at time 0)
; STDERR:     1 | Age     VARIABLE   M1
; STDERR:       |                    ^
