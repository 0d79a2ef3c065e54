; Customers come at 10, 20, ..., 100 and give up after 15. With no capacity the utilisation is 0, not a division by it.
Staff   TIMETABLE 24
0,0
Desk    STORAGE   FN$Staff
        GENERATE  10
        ENTER     Desk,,15,Quit
        LEAVE     Desk
Quit    TERMINATE
        RUN       100
; EXPECT: storages.DESK.entries = 0
; EXPECT: storages.DESK.gave_up = 8
; EXPECT: storages.DESK.delay = 2
; EXPECT: storages.DESK.utilization = 0
