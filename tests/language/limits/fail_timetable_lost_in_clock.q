; By 1e18 there have been more periods than can be counted.
        GENERATE  1e18
        TERMINATE 1
        START     1
Staff   TIMETABLE 0.001
0,1
        START     1
; ARGS: run -O0
; EXIT: 3
; STDERR: fail_timetable_lost_in_clock.q:4:9: warning: the clock is so large that shorter delays are rounded or lost; use a larger unit of time (at time 1e+18)
; STDERR:     4 |         START     1
; STDERR:       |         ^
; STDERR: note: it now moves in steps of 128
; STDERR: fail_timetable_lost_in_clock.q:4:9: error: a timetable's period of 0.001 is too short for a clock as large as this (at time 1e+18)
; STDERR:     4 |         START     1
; STDERR:       |         ^
