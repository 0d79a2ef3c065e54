; At 10 the shift closes, the job ends, the second customer's patience runs out and Mill fails, in that order.
Staff   TIMETABLE
0,1/10,0
Desk    STORAGE   FN$Staff
        FAILURES  Mill,10,2
        GENERATE  ,,,2
        ENTER     Desk,,10,Quit
        SEIZE     Mill
        ADVANCE   10
        RELEASE   Mill
        LEAVE     Desk
Quit    TERMINATE
        RUN       15
; ARGS: run --hand-run --format csv
; STDOUT: 0,,"#1 arrives, enters DESK, seizes MILL; #2 arrives","10: STAFF changes; 10: #1 ends delay; 10: #2 gives up; 10: MILL fails",#1,1 of 1
; STDOUT: 10,,STAFF changes,"10: #1 ends delay; 10: #2 gives up; 10: MILL fails",#1,1 of 0
; STDOUT: 10,,"#1 releases MILL, leaves DESK, is done","10: #2 gives up; 10: MILL fails",idle,0 of 0
; STDOUT: 10,,"#2 gives up, is done",10: MILL fails,idle,0 of 0
; STDOUT: 10,,MILL fails,12: MILL is repaired,down,0 of 0
; STDOUT: 12,,MILL is repaired,22: MILL fails,idle,0 of 0
