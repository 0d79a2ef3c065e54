Low     EQU       -1
Rate    TIMETABLE 20
0,1/10,Low
        ARRIVE    FN$Rate
        TERMINATE
        RUN       20
; EXIT: 3
; STDERR: fail_negative_named_rate.q:4:22: error: a rate of arrivals must not be negative, but the timetable has -1 (at time 0)
; STDERR:     4 |         ARRIVE    FN$Rate
; STDERR:       |                      ^
