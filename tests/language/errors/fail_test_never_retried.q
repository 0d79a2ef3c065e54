Level   EQU        1

        GENERATE   ,,3,1
        TEST       G Level,2
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_test_never_retried.q:4:9: error: the transaction would wait here for ever: the condition is false, and reads no entity whose change could make it true (at time 3, transaction 1)
; STDERR:     4 |         TEST       G Level,2
; STDERR:       |         ^
