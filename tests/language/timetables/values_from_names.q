; A shift's size can be swept. One unit is held for 20, against 10 * 1 + 10 * Peak.
Peak    EQU       3
Staff   TIMETABLE 20
0,1/10,Peak
Desk    STORAGE   FN$Staff
        GENERATE  ,,,1
        ENTER     Desk
        ADVANCE   1000
        LEAVE     Desk
        TERMINATE
        RUN       20
; EXPECT: storages.DESK.utilization = 0.5000
; ARGS: run --sweep Peak=1,7 --replications 2
; EXPECT: scenarios.1.metrics.storages.DESK.utilization.mean = 1
; EXPECT: scenarios.2.metrics.storages.DESK.utilization.mean = 0.2500
