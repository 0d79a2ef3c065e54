; Gaps of 3.5 take 4. After RESET at 10, those at 12, 16 and 20 count.
        GENERATE  3.5
        TERMINATE
        RUN       10,NP
        RESET
        RUN       10
; ARGS: run --engine step
; EXPECT: step.events = 3
; EXPECT: step.late = 3
; EXPECT: blocks.1.entries = 3
; STDERR: warning: a step of 1 is too coarse to trust: 3 of 3 events were late, by 0.5 on average, and the average delay is 3.5; try a smaller --dt
; ARGS: run --engine step --replications 2
; EXPECT: scenarios.1.metrics.blocks.1.entries.mean = 3
; STDERR: warning: a step of 1 is too coarse to trust: 3 of 3 events were late, by 0.5 on average, and the average delay is 3.5; try a smaller --dt
; STDERR: note: that was replication 1; rerun it alone with: --rng native --replication 1
; STDERR: note: it is so in 2 of 2 replications
; ARGS: run --engine step --dt 0.5 --every 5
; EXPECT: snapshots.1.blocks.1.entries = 1
; EXPECT: snapshots.4.blocks.1.entries = 3
