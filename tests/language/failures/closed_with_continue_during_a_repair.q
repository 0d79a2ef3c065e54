; Down from 10 to 15, with 2 of the job left. FUNAVAIL with CO at 12 lets the job in progress finish, so it ends at 17.
        FAILURES  Mill,10,5
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   12
        RELEASE   Mill
        SAVEVALUE Done,AC1
        TERMINATE

        GENERATE  12,,,1
        FUNAVAIL  Mill,CO
        ADVANCE   10
        FAVAIL    Mill
        TERMINATE
        RUN       24
; EXPECT: savevalues.DONE = 17
