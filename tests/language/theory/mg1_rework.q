; The service is 1, then 2 for each of N tries, where N is geometric with mean 2 and variance 2. So E[S] = 5,
; E[S^2] = 25 + 8, and the wait is 0.1 * 33 / (2 * 0.5).
        ARRIVE    0.1
        QUEUE     Line
        SEIZE     Bench
        DEPART    Line
        ADVANCE   1
Try     ADVANCE   2
        TRANSFER  .5,,Try
        RELEASE   Bench
        TERMINATE 1
        START     500000
; ARGS: check
; EXPECT: theory.facilities.BENCH.average_time = 5
; EXPECT: theory.queues.LINE.average_time = 3.300000
; ARGS: run
; EXPECT: facilities.BENCH.average_time = 5 +- 4%
; EXPECT: queues.LINE.average_time = 3.300000 +- 4%
