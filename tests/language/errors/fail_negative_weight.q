Times   TABLE      AC1,0,1,2

        GENERATE   ,,3,1
        TABULATE   Times,(-AC1)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_negative_weight.q:4:9: error: TABULATE's weight must not be negative, but it is -3 (at time 3, transaction 1)
; STDERR:     4 |         TABULATE   Times,(-AC1)
; STDERR:       |         ^
