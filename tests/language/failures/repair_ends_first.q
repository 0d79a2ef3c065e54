; Down from 10 to 15. At 15 the repair ends before a job with no patience arrives at Lathe, and before the patience of
; the job waiting for Mill runs out. A job that waits for Press from 11 with a patience of 3 gives up.
        FAILURES  Mill,10,5
        FAILURES  Lathe,10,5
        FAILURES  Press,10,5
        GENERATE  11,,,1
        SEIZE     Mill,4,Quit
        RELEASE   Mill
        TERMINATE
        GENERATE  15,,,1,100
        SEIZE     Lathe,0,Quit
        RELEASE   Lathe
        TERMINATE
        GENERATE  11,,,1
        SEIZE     Press,3,Quit
        RELEASE   Press
Quit    TERMINATE
        RUN       20
; EXPECT: facilities.MILL.entries = 1
; EXPECT: facilities.LATHE.entries = 1
; EXPECT: facilities.PRESS.entries = 0
; EXPECT: facilities.PRESS.gave_up = 1
