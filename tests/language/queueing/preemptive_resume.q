; The high class sees an M/M/1 of its own and stays 0.5 / 0.75. The low class has a fixed service of 1, so that
; starting afresh would show. The work left is 0.25 * 0.5 + 0.5 * 0.5 = 0.375, and it stays
; 1 / 0.75 + 0.375 / (0.75 * 0.25) = 10/3.
; In PR mode the victim would get the clerk back ahead of a second urgent customer, which is another discipline.
        GENERATE  (Exponential(1,0,2)),,,,1
        QUEUE     High
        PREEMPT   Clerk
        ADVANCE   (Exponential(2,0,0.5))
        RETURN    Clerk
        DEPART    High
        TERMINATE 1

        GENERATE  (Exponential(3,0,2))
        QUEUE     Low
        SEIZE     Clerk
        ADVANCE   1
        RELEASE   Clerk
        DEPART    Low
        TERMINATE 1
        START     1000000
; EXPECT: facilities.CLERK.utilization = 0.75 +- 0.0034
; EXPECT: queues.HIGH.average_time = 0.66667 +- 0.0065
; EXPECT: queues.LOW.average_time = 3.33333 +- 0.057
