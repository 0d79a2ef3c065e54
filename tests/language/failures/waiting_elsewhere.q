; The job holds Mill, which is down from 10 to 15, and is given Crane at 12. Its delay of 3 can start only at 15.
        FAILURES  Mill,10,5
        GENERATE  ,,,1
        SEIZE     Crane
        ADVANCE   12
        RELEASE   Crane
        TERMINATE

        GENERATE  1,,,1
        SEIZE     Mill
        SEIZE     Crane,20,Quit
        ADVANCE   3
        RELEASE   Crane
Quit    RELEASE   Mill
        TERMINATE 1
        START     1
; EXPECT: end_time = 18
; EXPECT: facilities.CRANE.gave_up = 0
