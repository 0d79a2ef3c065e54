; Three jobs start at 0 and end at 10, 20 and 30. The capacity falls to 1 at 5, so the fourth starts only at 30.
; Work is 10 + 20 + 30 + 10 = 70, against 3 * 5 + 35.
Staff   TIMETABLE
0,3/5,1
Times   SEQUENCE  10,20,30,10
Desk    STORAGE   FN$Staff
        GENERATE  ,,,4
        ENTER     Desk
        ADVANCE   FN$Times
        LEAVE     Desk
        TERMINATE 1

        GENERATE  7,,,1
        SAVEVALUE Free,R$Desk
        SAVEVALUE Full,SF$Desk
        SAVEVALUE Used,S$Desk
        SAVEVALUE PerMille,SR$Desk          ; 21 of 17
        TERMINATE
        START     4
; EXPECT: end_time = 40
; EXPECT: storages.DESK.utilization = 1.4000
; EXPECT: savevalues.FREE = 0
; EXPECT: savevalues.FULL = 1
; EXPECT: savevalues.USED = 3
; EXPECT: savevalues.PERMILLE = 1235 +- 0.5
