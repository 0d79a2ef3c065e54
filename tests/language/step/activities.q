; A trip of 2.5 takes 3 ticks, so trips begin at 0, 3, 6 and 9. The run ends between two ticks.
Trucks  POOL      1
Trip    ACTIVITY  2.5
        FLOW      Trucks,Trucks
        RUN       11.7
; ARGS: run --engine step
; EXPECT: end_time = 11.7
; EXPECT: activities.TRIP.entries = 4
; EXPECT: step.late = 3
; EXPECT: step.average_lateness = 0.5000
; STDERR: warning: a step of 1 is too coarse to trust: 3 of 3 events were late, by 0.5 on average, and the average delay is 2.5; try a smaller --dt
; ARGS: run --engine step --dt 0.5
; EXPECT: activities.TRIP.entries = 5
; EXPECT: step.late = 0
