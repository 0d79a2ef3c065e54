; Fetched while it waits in an EXECUTE, it is an ordinary transaction again.
        GENERATE   ,,,1
Take    SEIZE      Desk
        ADVANCE    10
        RELEASE    Desk
        TERMINATE

        GENERATE   ,,1,1
        EXECUTE    Take
        RELEASE    Desk
        TERMINATE

        GENERATE   ,,2,1
        DISPLACE   2,Away
        TERMINATE
Away    ADVANCE    1
        SAVEVALUE  Ended,AC1
        TERMINATE
        RUN        20
; EXPECT: savevalues.ENDED = 3
; EXPECT: blocks.7.current = 0
; EXPECT: blocks.8.entries = 0
