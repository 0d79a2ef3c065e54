; At 12, between events: the desk has been held for 12 of 10 + 2 * 3, Mill has been down for 2, and a trip is under way.
Staff   TIMETABLE
0,1/10,3
Desk    STORAGE   FN$Staff
        FAILURES  Mill,10,5
Trucks  POOL      2
Road    POOL      1
Trip    ACTIVITY  5
        FLOW      Trucks,Trucks
        FLOW      Road,Road
        GENERATE  ,,,1
        ENTER     Desk
        SEIZE     Mill
        ADVANCE   100
        RELEASE   Mill
        LEAVE     Desk
        TERMINATE
        RUN       20
; ARGS: run --every 12
; EXPECT: snapshots.1.storages.DESK.utilization = 0.7500
; EXPECT: snapshots.1.facilities.MILL.availability = 0.83333
; EXPECT: snapshots.1.activities.TRIP.entries = 3
; EXPECT: snapshots.1.activities.TRIP.average_time = 4
; EXPECT: snapshots.1.queues.TRUCKS.average_content = 1
; EXPECT: storages.DESK.utilization = 0.5000
