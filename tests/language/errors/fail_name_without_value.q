        GENERATE   ,,3,1
        ADVANCE    (Service+1)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_name_without_value.q:2:21: warning: nothing gives `Service` a value, so the run will stop if it gets here [no-value]
; STDERR:     2 |         ADVANCE    (Service+1)
; STDERR:       |                     ^~~~~~~ give it one with `Service EQU ...`
; STDERR: fail_name_without_value.q:2:21: error: `Service` has not been given a value (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (Service+1)
; STDERR:       |                     ^
