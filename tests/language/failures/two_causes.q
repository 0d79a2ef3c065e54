; One cause is down in 10-14 and 24-28, the other in 12-17. Together that is 11 of 28.5, and a job of 12 ends at 19.
        FAILURES  Mill,10,4
        FAILURES  Mill,12,5
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   12
        RELEASE   Mill
        SAVEVALUE Done,AC1
        TERMINATE
        RUN       28.5
; EXPECT: savevalues.DONE = 19
; EXPECT: facilities.MILL.failures = 3
; EXPECT: facilities.MILL.availability = 0.61404
