        GENERATE   ,,3,1
        QUEUE      (AC1-3)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_entity_zero.q:2:21: error: `AC1-3` gives 0, but a queue's number must be 1 or more (at time 3, transaction 1)
; STDERR:     2 |         QUEUE      (AC1-3)
; STDERR:       |                     ^
