; A job of 10 starts at 0 and is preempted at 4 by one of 8. The machine is down from 10 to 13, so the urgent job ends
; at 15. The first then has 6 left and ends at 21.
        FAILURES  Mill,10,3
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   10
        RELEASE   Mill
        TERMINATE 1

        GENERATE  4,,,1,1
        PREEMPT   Mill,PR
        ADVANCE   8
        RETURN    Mill
        TERMINATE 1
        START     1
        START     1
; EXPECT: reports.1.end_time = 15
; EXPECT: reports.2.end_time = 21
; EXPECT: facilities.MILL.entries = 2
; EXPECT: facilities.MILL.average_time = 9
