; Cobham's formula. The loads are 0.25 and 0.5, and the mean work left in service is 0.25 * 0.5 + 0.5 * 1 = 0.625.
; The high class waits 0.625 / 0.75, and the low 0.625 / (0.75 * 0.25).
        GENERATE  (Exponential(1,0,2)),,,,1
        QUEUE     High
        SEIZE     Clerk
        DEPART    High
        ADVANCE   (Exponential(2,0,0.5))
        RELEASE   Clerk
        TERMINATE 1

        GENERATE  (Exponential(3,0,2))
        QUEUE     Low
        SEIZE     Clerk
        DEPART    Low
        ADVANCE   (Exponential(4,0,1))
        RELEASE   Clerk
        TERMINATE 1
        START     1000000
; EXPECT: facilities.CLERK.utilization = 0.75 +- 0.0052
; EXPECT: queues.HIGH.average_time = 0.83333 +- 0.012
; EXPECT: queues.LOW.average_time = 3.33333 +- 0.15
