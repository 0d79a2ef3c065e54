; With a step of 2: the desk opens at 4 (for 3) and, keeping to its period, at 14 (for 13). The customer from 8 enters
; then. Mill is up for 6 (for 5) and down for 2 (for 1), so it fails at 6 and 14. The patience of 3 ends at 4.
Staff   TIMETABLE 10
0,0/3,1/5,0
Desk    STORAGE   FN$Staff
Shut    STORAGE   1
        FAILURES  Mill,5,1
        GENERATE  8,,,1
        ENTER     Desk
        SAVEVALUE Entered,AC1
        LEAVE     Desk
        SEIZE     Mill
        RELEASE   Mill
        TERMINATE

        GENERATE  ,,,1
        SUNAVAIL  Shut
        ENTER     Shut,,3,Quit
        LEAVE     Shut
Quit    SAVEVALUE QuitAt,AC1
        TERMINATE
        RUN       20
; ARGS: run --engine step --dt 2
; EXPECT: savevalues.ENTERED = 14
; EXPECT: savevalues.QUITAT = 4
; EXPECT: facilities.MILL.failures = 2
; EXPECT: facilities.MILL.availability = 0.8000
; STDERR: warning: a step of 2 is too coarse to trust: 9 of 12 events were late, by 1 on average, and the average delay is 4; try a smaller --dt
