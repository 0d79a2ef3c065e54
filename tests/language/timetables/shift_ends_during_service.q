; Three jobs of 8 wait from 0. Two start when the shift opens at 5, and finish at 13 although it closed at 10. The third
; starts at 25 and ends at 33. Work is 24; the capacity over time is 2 * 5 + 2 * 5.
Staff   TIMETABLE 20
0,0/5,2/10,0
Desk    STORAGE   FN$Staff
        GENERATE  ,,,3
        QUEUE     Line
        ENTER     Desk
        DEPART    Line
        ADVANCE   8
        LEAVE     Desk
        TERMINATE 1
        START     3
; ARGS: run --trace trace.csv
; EXPECT: end_time = 33
; EXPECT: queues.LINE.average_time = 11.6667
; EXPECT: storages.DESK.utilization = 1.2000
; EXPECT: storages.DESK.capacity = 0
; EXPECT: storages.DESK.max = 2
; FILE trace.csv: 5,1,3,ENTER,,8
; FILE trace.csv: 13,2,6,LEAVE,,11
; FILE trace.csv: 25,3,3,ENTER,,8
; ARGS: run --run 12
; EXPECT: storages.DESK.remaining = 0
; EXPECT: storages.DESK.delay = 1
; EXPECT: storages.DESK.utilization = 1.4000
