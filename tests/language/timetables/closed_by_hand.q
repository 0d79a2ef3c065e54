; The capacity rises at 10, while SUNAVAIL holds, so the customer enters only at SAVAIL, at 15.
Staff   TIMETABLE
0,0/10,1
Desk    STORAGE   FN$Staff
        GENERATE  ,,,1
        SUNAVAIL  Desk
        ADVANCE   15
        SAVAIL    Desk
        TERMINATE

        GENERATE  1,,,1
        ENTER     Desk
        LEAVE     Desk
        TERMINATE 1
        START     1
; EXPECT: end_time = 15
