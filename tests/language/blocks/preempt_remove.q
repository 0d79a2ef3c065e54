; Removed at 4 with 6 left, the victim queues again, gets the facility at 7 and ends at 13.
        GENERATE   ,,,1
        ASSIGN     Rest,10
Again   SEIZE      Cpu
        ADVANCE    P$Rest
        RELEASE    Cpu
        SAVEVALUE  Ended,AC1
        TERMINATE

        GENERATE   ,,4,1,1
        PREEMPT    Cpu,PR,Again,Rest,RE
        SAVEVALUE  Flag,FI$Cpu
        ADVANCE    3
        RETURN     Cpu
        TERMINATE
        RUN        20
; EXPECT: savevalues.ENDED = 13
; EXPECT: savevalues.FLAG = 0
; EXPECT: facilities.CPU.entries = 3
; EXPECT: facilities.CPU.utilization = 0.65
