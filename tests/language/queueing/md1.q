; Pollaczek and Khinchine, with r = s = 0.8: the wait is r s / (2 (1 - r)) = 1.6.
        GENERATE  (Exponential(1,0,1))
        QUEUE     Line
        SEIZE     Clerk
        DEPART    Line
        ADVANCE   0.8
        RELEASE   Clerk
        TERMINATE 1
        START     1000000
; EXPECT: facilities.CLERK.utilization = 0.8 +- 0.0028
; EXPECT: queues.LINE.average_time = 1.6 +- 0.047
