; As the shift closes at 10 a job ends, another is waiting, and a third arrives with a high priority. The third goes
; first, at 20. The second would be next at 30, but the shift closes again, so it starts at 40.
Staff   TIMETABLE 20
0,1/10,0
Desk    STORAGE   FN$Staff
        GENERATE  10,,,1,100
        TRANSFER  ,Work
        GENERATE  ,,,2
Work    ENTER     Desk
        SAVEVALUE Starts+,AC1
        ADVANCE   10
        LEAVE     Desk
        TERMINATE 1
        START     3
; EXPECT: savevalues.STARTS = 60
; EXPECT: end_time = 50
; EXPECT: storages.DESK.utilization = 1
; ARGS: run --rng world
; EXPECT: savevalues.STARTS = 60
