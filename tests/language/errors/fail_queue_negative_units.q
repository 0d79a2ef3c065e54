        GENERATE   ,,3,1
        QUEUE      Line,(-AC1)
        DEPART     Line
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_queue_negative_units.q:2:9: error: QUEUE's units must not be negative, but they are -3 (at time 3, transaction 1)
; STDERR:     2 |         QUEUE      Line,(-AC1)
; STDERR:       |         ^
