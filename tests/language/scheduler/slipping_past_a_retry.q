; RELEASE hands nothing to one that waits at a GATE, so the releaser takes the desk again first.
        GENERATE   ,,,1
        SEIZE      Desk
        ADVANCE    5
        RELEASE    Desk
        SEIZE      Desk
        ADVANCE    5
        RELEASE    Desk
        TERMINATE

        GENERATE   ,,1,1
        GATE       NU Desk
        SAVEVALUE  Passed,AC1
        TERMINATE
        RUN        20
; EXPECT: savevalues.PASSED = 10
