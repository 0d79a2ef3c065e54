; A job of 13 starts at 0, and the machine is down from 10 to 13. Urgent jobs of 2 come at 11 and, with a higher
; priority, at 12. The latter preempts at 13 and ends at 15. As after any PREEMPT, its victim then goes before those
; who wait, and ends at 18. Next is a SEIZE from 11, which preempts nobody; the other urgent job ends at 20.
        FAILURES  Mill,10,3
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   13
        RELEASE   Mill
        SAVEVALUE Routine,AC1
        TERMINATE 1

        GENERATE  11,,,1,1
        TRANSFER  ,Rush
        GENERATE  12,,,1,2
Rush    PREEMPT   Mill,PR
        ADVANCE   2
        RETURN    Mill
        SAVEVALUE PR,AC1
        TERMINATE 1

        GENERATE  11,,,1,9
        SEIZE     Mill,8,Quit
        RELEASE   Mill
Quit    TERMINATE 1
        START     4
; EXPECT: savevalues.2 = 15
; EXPECT: savevalues.1 = 20
; EXPECT: savevalues.ROUTINE = 18
; EXPECT: facilities.MILL.gave_up = 0
; EXPECT: facilities.MILL.entries = 4
