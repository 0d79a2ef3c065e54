; Down from 4 to 9. The owner resumes with 6 left and ends at 15; the newcomers, by SEIZE and PREEMPT, wait on the delay
; chain. Busy for 10 + 1 + 1 of 20.
        GENERATE   ,,,1
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
        SAVEVALUE  Ended,AC1
        TERMINATE

        GENERATE   ,,5,1
        SEIZE      Cpu
        SAVEVALUE  Second,AC1
        ADVANCE    1
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,6,1
        PREEMPT    Cpu
        SAVEVALUE  Third,AC1
        ADVANCE    1
        RETURN     Cpu
        TERMINATE

        GENERATE   ,,4,1
        FUNAVAIL   Cpu
        FUNAVAIL   Cpu,CO                       ; already unavailable: nothing happens
        ADVANCE    5
        FAVAIL     Cpu
        TERMINATE
        RUN        7
        RUN        13
; EXPECT: reports.1.facilities.CPU.available = false
; EXPECT: reports.1.facilities.CPU.owner = 0
; EXPECT: reports.1.facilities.CPU.interrupted = 1
; EXPECT: reports.1.facilities.CPU.delay = 2
; EXPECT: reports.1.facilities.CPU.pending = 0
; EXPECT: savevalues.ENDED = 15
; EXPECT: savevalues.SECOND = 15
; EXPECT: savevalues.THIRD = 16
; EXPECT: facilities.CPU.utilization = 0.6
; EXPECT: facilities.CPU.entries = 3
