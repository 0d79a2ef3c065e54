; A job of 1 meets 1/4 of a failure, each of mean 2, so it takes C with mean 1.5 and variance 8 / 4 = 2. That is an
; M/G/1 at a load of 0.6, whose wait is 0.4 * (2 + 2.25) / (2 * 0.4) = 2.125. Repairs take 0.4 * 0.5 of the time.
        FAILURES  Mill,(Exponential(1,0,4)),(Exponential(2,0,2)),BUSY
        ARRIVE    0.4
        QUEUE     Line
        SEIZE     Mill
        DEPART    Line
        ADVANCE   1
        RELEASE   Mill
        TERMINATE 1
        START     1000000
; EXPECT: facilities.MILL.availability = 0.8 +- 0.0022
; EXPECT: facilities.MILL.utilization = 0.4 +- 0.0014
; EXPECT: queues.LINE.average_time = 2.125 +- 0.058
