        GENERATE   ,,3,1
        ADVANCE    V$Time
        TERMINATE  1
        START      1
Time    VARIABLE   2
; EXIT: 3
; STDERR: fail_defined_below_start.q:2:22: error: variable `TIME` is used before it is defined (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    V$Time
; STDERR:       |                      ^
