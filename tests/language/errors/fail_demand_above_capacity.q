Room    STORAGE    2

        GENERATE   ,,3,1
        ENTER      Room,AC1
        LEAVE      Room,AC1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_demand_above_capacity.q:4:9: error: the transaction asks for 3 units of storage `ROOM`, which has only 2 (at time 3, transaction 1)
; STDERR:     4 |         ENTER      Room,AC1
; STDERR:       |         ^
