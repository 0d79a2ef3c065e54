; Rounded up to ticks, the times are geometric: an arrival with p = 1 - exp(-0.25) and an end with q = 1 - exp(-0.5) in
; each. That queue has a load of p / q = 0.56218 and a wait of p (1 - q) / (q (q - p)) = 1.97932.
        GENERATE  (Exponential(1,0,4))
        QUEUE     Line
        SEIZE     Link
        DEPART    Line
        ADVANCE   (Exponential(2,0,2))
        RELEASE   Link
        TERMINATE 1
        START     1000000
; ARGS: run --engine step
; EXPECT: facilities.LINK.utilization = 0.56218 +- 0.0028
; EXPECT: queues.LINE.average_time = 1.97932 +- 0.051
; STDERR: warning: a step of 1 is too coarse to trust: 2000002 of 2000002 events were late, by 0.5312 on average, and the average delay is 3.001; try a smaller --dt
