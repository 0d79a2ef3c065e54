        GENERATE   ,,3,1
        SELECT     NU 1,AC1,2
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_select_backwards.q:2:9: error: the range of entities ends at 2, before it starts (at time 3, transaction 1)
; STDERR:     2 |         SELECT     NU 1,AC1,2
; STDERR:       |         ^
