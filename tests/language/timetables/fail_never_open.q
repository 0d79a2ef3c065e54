; The only customer can never enter, and the error says what it waits for.
Staff   TIMETABLE
0,0
Desk    STORAGE   FN$Staff
        GENERATE  ,,,1
        ENTER     Desk
        LEAVE     Desk
        TERMINATE 1
        START     1
; EXIT: 3
; STDERR: fail_never_open.q:9:9: error: nothing is left to happen, but 1 of START's count is not used up (at time 0)
; STDERR:     9 |         START     1
; STDERR:       |         ^
; STDERR: note: transaction 1 waits for storage `DESK`, which has 0 of 0 units in use
