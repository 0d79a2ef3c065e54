; Each waits for a change that only the timetable makes: room at 10, a value of 3 at 20, and room for 3 at 20.
Staff   TIMETABLE
0,0/10,1/20,3
Desk    STORAGE   FN$Staff
Hall    STORAGE   FN$Staff
        GENERATE  ,,,1
        GATE      SNF Desk
        SAVEVALUE Gated,AC1
        TEST      E FN$Staff,3
        SAVEVALUE Tested,AC1
        TERMINATE 1

        GENERATE  ,,,1
        ENTER     Hall,3
        SAVEVALUE Entered,AC1
        LEAVE     Hall,3
        TERMINATE 1
        START     2
; EXPECT: savevalues.GATED = 10
; EXPECT: savevalues.TESTED = 20
; EXPECT: savevalues.ENTERED = 20
