; Two Poisson classes, first come, first served. Pollaczek and Khinchine's wait is the sum of rate * E[S^2], which is
; 0.1 * (4 + 1/3) + 0.05 * 36 = 67/30, over 2 * (1 - 0.5).
        ARRIVE    0.1
        QUEUE     Short
        SEIZE     Clerk
        DEPART    Short
        ADVANCE   2,1
        RELEASE   Clerk
        TERMINATE

        ARRIVE    0.05
        QUEUE     Long
        SEIZE     Clerk
        ADVANCE   6
        DEPART    Long
        RELEASE   Clerk
        TERMINATE
        RUN       4000000
; ARGS: check
; EXPECT: theory.facilities.CLERK.utilization = 0.5
; EXPECT: theory.queues.SHORT.average_time = 2.233333
; EXPECT: theory.queues.LONG.average_time = 8.233333
; ARGS: run
; EXPECT: facilities.CLERK.utilization = 0.5 +- 4%
; EXPECT: queues.SHORT.average_time = 2.233333 +- 4%
; EXPECT: queues.LONG.average_time = 8.233333 +- 4%
