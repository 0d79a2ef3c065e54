; The only customer can never enter. The timetable alone must not keep the clock going for ever.
Staff   TIMETABLE 24
0,0
Desk    STORAGE   FN$Staff
        GENERATE  ,,,1
        ENTER     Desk
        LEAVE     Desk
        TERMINATE 1
        START     1
; ARGS: run --timeout 2
; EXIT: 3
; STDERR: error: the time limit (--timeout 2) ran out
