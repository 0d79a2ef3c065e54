Staff   TIMETABLE
0,1/5,2.5
Desk    STORAGE   FN$Staff
        GENERATE  1
        ENTER     Desk
        LEAVE     Desk
        TERMINATE
        RUN       10
; EXIT: 3
; STDERR: fail_fractional_capacity.q:3:9: error: a capacity must be a whole number, 0 or more, but the timetable has 2.5
; STDERR:     3 | Desk    STORAGE   FN$Staff
; STDERR:       |         ^
