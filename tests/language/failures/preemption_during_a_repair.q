; A job of 15 starts at 0, and the machine is down from 10 to 13. An urgent job of 2 comes at 11. It cannot use a broken
; machine, but outranks the first job as soon as there is one to use: it ends at 15, and the first at 20.
        FAILURES  Mill,10,3
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   15
        RELEASE   Mill
        SAVEVALUE Routine,AC1
        TERMINATE 1

        GENERATE  11,,,1,1
        PREEMPT   Mill,PR
        ADVANCE   2
        RETURN    Mill
        SAVEVALUE Urgent,AC1
        TERMINATE 1
        START     2
; EXPECT: savevalues.URGENT = 15
; EXPECT: savevalues.ROUTINE = 20
