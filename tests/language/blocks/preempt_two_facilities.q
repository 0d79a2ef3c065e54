; Preempted at one from 2 to 6 and at the other from 3 to 9, it resumes at 9 with 8 left.
        GENERATE   ,,,1
        SEIZE      Lathe
        SEIZE      Drill
        ADVANCE    10
        SAVEVALUE  Ended,AC1
        RELEASE    Lathe
        RELEASE    Drill
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Lathe
        ADVANCE    4
        RETURN     Lathe
        TERMINATE

        GENERATE   ,,3,1
        PREEMPT    Drill,,,Rest
        ADVANCE    6
        RETURN     Drill
        TERMINATE
        RUN        30
; EXPECT: savevalues.ENDED = 17
