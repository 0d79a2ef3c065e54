; The owner waits at a GATE when it is preempted, from 2 to 8. It passes the GATE at 3 but starts its ADVANCE at 8.
        GENERATE   ,,,1
        SEIZE      Cpu
        GATE       LS Door
        SAVEVALUE  Passed,AC1
        SAVEVALUE  Rest,P$Rest
        ADVANCE    5
        SAVEVALUE  Ended,AC1
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Cpu,,,Rest
        ADVANCE    1
        LOGIC      S Door
        ADVANCE    5
        RETURN     Cpu
        TERMINATE
        RUN        30
; EXPECT: savevalues.PASSED = 3
; EXPECT: savevalues.REST = 0
; EXPECT: savevalues.ENDED = 13
