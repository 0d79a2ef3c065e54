        GENERATE   ,,3,1
        QUEUE      Line
        DEPART     Line,AC1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_queue_below_zero.q:3:9: error: the transaction cannot take 3 out of queue `LINE`, which holds 1 (at time 3, transaction 1)
; STDERR:     3 |         DEPART     Line,AC1
; STDERR:       |         ^
