; With a step of 10, customers come at 20, 60, 90, 130, 160 and the cuts take 50, 40, 40, 30 from 20 on.
; Eight of the nine events are late, by 5 + 8 + 6 + 8 and 7 + 4 + 6 + 2.
Gaps    SEQUENCE  15,32,24,40,22
Cuts    SEQUENCE  43,36,34,28
        GENERATE  FN$Gaps
        QUEUE     Line
        SEIZE     Barber
        DEPART    Line
        ADVANCE   FN$Cuts
        RELEASE   Barber
        TERMINATE 1
        START     4
; ARGS: run --engine step --dt 1
; EXPECT: engine = "step"
; EXPECT: end_time = 156
; EXPECT: facilities.BARBER.utilization = 0.904
; EXPECT: queues.LINE.average_time = 14.800
; EXPECT: queues.LINE.average_content = 0.474
; EXPECT: step.events = 9
; EXPECT: step.late = 0
; EXPECT: step.shared = 0
; EXPECT: step.too_coarse = false
; ARGS: run --engine step --dt 10
; EXPECT: end_time = 180
; EXPECT: step.late = 8
; EXPECT: step.average_lateness = 5.7500
; EXPECT: step.too_coarse = true
; STDOUT: The step is too coarse for these figures to be trusted.
; STDERR: warning: a step of 10 is too coarse to trust: 8 of 9 events were late, by 5.75 on average, and the average delay is 30.44; try a smaller --dt
