Room    STORAGE    2

        GENERATE   ,,3,1
        ENTER      Room
        LEAVE      Room,AC1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_leave_too_many.q:5:9: error: the transaction cannot free 3 of the units of storage `ROOM`, which has 1 in use (at time 3, transaction 1)
; STDERR:     5 |         LEAVE      Room,AC1
; STDERR:       |         ^
