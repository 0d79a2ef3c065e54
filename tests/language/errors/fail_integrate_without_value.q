Level   INTEGRATE  1

        GENERATE   ,,3,1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_integrate_without_value.q:1:1: error: `Level` has not been given a value (at time 0)
; STDERR:     1 | Level   INTEGRATE  1
; STDERR:       | ^
