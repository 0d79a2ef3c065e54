; All three happen at 10, in the order in which they were due, whatever their priority. The 3 and the 7 are late.
        GENERATE  10,,,1,9
        SAVEVALUE Order,(X$Order#10+3)
        TERMINATE
        GENERATE  7,,,1,5
        SAVEVALUE Order,(X$Order#10+2)
        TERMINATE
        GENERATE  3,,,1
        SAVEVALUE Order,(X$Order#10+1)
        SAVEVALUE Clock,AC1
        TERMINATE
        RUN       20
; ARGS: run --engine step --dt 10
; EXPECT: savevalues.ORDER = 123
; EXPECT: savevalues.CLOCK = 10
; EXPECT: step.events = 3
; EXPECT: step.late = 2
; EXPECT: step.average_lateness = 5
; EXPECT: step.shared = 3
; STDERR: warning: a step of 10 is too coarse to trust: 2 of 3 events were late, by 5 on average, and the average delay is 6.667; try a smaller --dt
