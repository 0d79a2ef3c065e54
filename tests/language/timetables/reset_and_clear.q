; One unit is held throughout. The capacity is 1 until 10 and 4 until 20, in turn.
Staff   TIMETABLE 20
0,1/10,4
Desk    STORAGE   FN$Staff
        GENERATE  ,,,1
        ENTER     Desk
        ADVANCE   1000
        LEAVE     Desk
        TERMINATE

        RUN       15                        ; 15 / (10 + 20)
        RESET
        RUN       20                        ; 20 / (20 + 10 + 20)
        CLEAR
        RUN       12                        ; 12 / (10 + 8)
        CLEAR
        RUN       5
; EXPECT: reports.1.storages.DESK.utilization = 0.5000
; EXPECT: reports.2.storages.DESK.utilization = 0.4000
; EXPECT: reports.3.storages.DESK.utilization = 0.6667
; EXPECT: reports.4.storages.DESK.utilization = 1
; EXPECT: reports.4.storages.DESK.capacity = 1
