; Three machines run for 10 and take 4 to mend, by one repairer: once as activities and once as blocks.
; All stop at 10, and wait 0, 4 and 8. From then on repairs begin at 24, 28, 32, 38, 42, 46 with no wait.
Running POOL      3
Broken  POOL
Idle    POOL      1
Work    ACTIVITY  10
        FLOW      Running,Broken
Mend    ACTIVITY  4
        FLOW      Broken,Running
        FLOW      Idle,Idle

        GENERATE  ,,,3
Again   ADVANCE   10
        QUEUE     Stopped
        SEIZE     Fitter
        DEPART    Stopped
        ADVANCE   4
        RELEASE   Fitter
        TRANSFER  ,Again
        RUN       50
; EXPECT: activities.MEND.entries = 9
; EXPECT: facilities.FITTER.entries = 9
; EXPECT: activities.MEND.average_content = 0.720000
; EXPECT: facilities.FITTER.utilization = 0.720000
; EXPECT: activities.MEND.average_time = 4
; EXPECT: facilities.FITTER.average_time = 4
; EXPECT: queues.BROKEN.entries = 9
; EXPECT: queues.STOPPED.entries = 9
; EXPECT: queues.BROKEN.zero_entries = 7
; EXPECT: queues.STOPPED.zero_entries = 7
; EXPECT: queues.BROKEN.average_time = 1.333333
; EXPECT: queues.STOPPED.average_time = 1.333333
; EXPECT: queues.BROKEN.average_content = 0.240000
; EXPECT: queues.STOPPED.average_content = 0.240000
