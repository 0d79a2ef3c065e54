; The door shuts for good at 20, after a mean of 10 * 0.1 + 10 * 0.3 = 4 arrivals. A Poisson count then deviates by 2.
Rate    TIMETABLE
0,0.1/10,0.3/20,0
        ARRIVE    FN$Rate
        TERMINATE
        RUN       100
; ARGS: run --replications 10000
; EXPECT: scenarios.1.metrics.blocks.1.entries.mean = 4 +- 0.08
; EXPECT: scenarios.1.metrics.blocks.1.entries.stddev = 2 +- 0.06
; EXPECT: scenarios.1.metrics.end_time.mean = 100
