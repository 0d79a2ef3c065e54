; The victim has 8 left when it is fetched at 3. It keeps its claim, so its next wait runs from 7 to 8.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
Away    ADVANCE    1
        SAVEVALUE  Ended,AC1
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Cpu
        ADVANCE    1
        DISPLACE   1,Away
        ADVANCE    4
        RETURN     Cpu
        TERMINATE
        RUN        30
; EXPECT: savevalues.ENDED = 8
