; The job of 12 has 2 left when the machine fails at 10. FUNAVAIL takes it off at 12, and it is not resumed.
        FAILURES  Mill,10,5
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   12
        RELEASE   Mill
        TERMINATE
Moved   SAVEVALUE Left,P$Rest
        SAVEVALUE MovedAt,AC1
        TERMINATE

        GENERATE  12,,,1
        FUNAVAIL  Mill,RE,Moved,Rest
        FAVAIL    Mill
        TERMINATE
        RUN       20
; EXPECT: savevalues.LEFT = 2
; EXPECT: savevalues.MOVEDAT = 12
; EXPECT: facilities.MILL.utilization = 0.5000
