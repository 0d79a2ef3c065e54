Level   EQU        1
Level   INTEGRATE  Level^2

        GENERATE   ,,3,1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_integration_diverges.q:2:1: error: the integration cannot keep its tolerance: the variable changes too fast (at time 1)
; STDERR:     2 | Level   INTEGRATE  Level^2
; STDERR:       | ^
