; The owner (0, needs 10, priority 9) is preempted at 2 for 3. The one at 3 finds it preempted and is pending; it goes
; before the owner, from 5 to 9. The owner resumes with 8 left and ends at 17. The SEIZE at 1 comes last.
        GENERATE   ,,,1,9
        SEIZE      Cpu
        ADVANCE    10
        RELEASE    Cpu
        SAVEVALUE  Owner,AC1
        TERMINATE

        GENERATE   ,,1,1,20
        SEIZE      Cpu
        SAVEVALUE  Waiter,AC1
        RELEASE    Cpu
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Cpu
        ADVANCE    3
        RETURN     Cpu
        TERMINATE

        GENERATE   ,,3,1
        PREEMPT    Cpu
        SAVEVALUE  Pending,AC1
        ADVANCE    4
        RELEASE    Cpu
        TERMINATE
        RUN        4
        RUN        16
; EXPECT: reports.1.facilities.CPU.owner = 3
; EXPECT: reports.1.facilities.CPU.pending = 1
; EXPECT: reports.1.facilities.CPU.interrupted = 1
; EXPECT: reports.1.facilities.CPU.delay = 1
; EXPECT: savevalues.OWNER = 17
; EXPECT: savevalues.WAITER = 17
; EXPECT: savevalues.PENDING = 5
; EXPECT: facilities.CPU.entries = 4
; EXPECT: facilities.CPU.utilization = 0.85
