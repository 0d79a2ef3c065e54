; The desk opens at 10. One customer's patience ends then, and another comes then with none. Both are served.
Staff   TIMETABLE
0,0/5,0/10,2
Desk    STORAGE   FN$Staff
        GENERATE  ,,,1
        ENTER     Desk,,10,Quit
        TRANSFER  ,Work
        GENERATE  10,,,1
        ENTER     Desk,,0,Quit
Work    ADVANCE   5
        LEAVE     Desk
Quit    TERMINATE
        RUN       20
; EXPECT: storages.DESK.entries = 2
; EXPECT: storages.DESK.gave_up = 0
; EXPECT: storages.DESK.utilization = 0.5000
