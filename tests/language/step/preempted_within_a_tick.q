; The job is due to end at 8 and the preemption at 6. Both fall on the tick at 10, so the job is preempted with nothing
; left, and ends when the facility is back, at 20.
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   8
        RELEASE   Mill
        TERMINATE 1

        GENERATE  6,,,1
        PREEMPT   Mill
        ADVANCE   10
        RETURN    Mill
        TERMINATE
        START     1
; ARGS: run --engine step --dt 10
; EXPECT: end_time = 20
; STDERR: warning: a step of 10 is too coarse to trust: 1 of 3 events were late, by 4 on average, and the average delay is 8; try a smaller --dt
