; Jobs of 4 come at 10, 20, 30. The third has worked 2 when the machine fails at 32; it resumes at 35 and ends at 37.
        FAILURES  Mill,10,3,BUSY
        GENERATE  10
        SEIZE     Mill
        ADVANCE   4
        RELEASE   Mill
        TERMINATE 1
        START     3
        CLEAR
        START     3
; EXPECT: reports.1.end_time = 37
; EXPECT: reports.2.end_time = 37
; EXPECT: facilities.MILL.failures = 1
; EXPECT: facilities.MILL.average_time = 4
