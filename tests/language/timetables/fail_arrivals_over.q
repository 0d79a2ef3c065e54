; The two arrivals are soon gone, so START 3 cannot end, although the rate goes on changing.
Rate    TIMETABLE 24
0,1/12,2
        GENERATE  FN$Rate,,,2
        TERMINATE 1
        START     3
; EXIT: 3
; STDERR: fail_arrivals_over.q:6:9: error: nothing is left to happen, but 1 of START's count is not used up (at time 196560)
; STDERR:     6 |         START     3
; STDERR:       |         ^
; STDERR: note: only timetables and failures go on; no block is being entered
