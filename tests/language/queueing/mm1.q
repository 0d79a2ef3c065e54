; Load r = 0.8 and mean service s = 0.8: the wait is r s / (1 - r) = 3.2, and 1 - r of the customers do not wait.
        GENERATE  (Exponential(1,0,1))
        QUEUE     Line
        SEIZE     Clerk
        DEPART    Line
        ADVANCE   (Exponential(2,0,0.8))
        RELEASE   Clerk
        TERMINATE 1
        START     1000000
; EXPECT: facilities.CLERK.utilization = 0.8 +- 0.0049
; EXPECT: queues.LINE.average_time = 3.2 +- 0.15
; EXPECT: queues.LINE.average_time_nonzero = 4 +- 0.18
; EXPECT: queues.LINE.zero_entries = 200000 +- 4300
; ARGS: run --engine event
; EXPECT: facilities.CLERK.utilization = 0.8 +- 0.0049
; EXPECT: queues.LINE.average_time = 3.2 +- 0.15
