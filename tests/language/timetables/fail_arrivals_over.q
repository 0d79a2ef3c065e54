; The two arrivals are soon gone, so START 3 cannot end, although the rate goes on changing.
Rate    TIMETABLE 24
0,1/12,2
        GENERATE  FN$Rate,,,2
        TERMINATE 1
        START     3
; ARGS: run --timeout 2
; EXIT: 3
; STDERR: error: the time limit (--timeout 2) ran out
