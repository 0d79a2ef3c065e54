; Down from 10 to 13 and from 23 to 26. A job of 20 from 5 works 5 + 10 + 5 and ends at 31.
        FAILURES  Mill,10,3
        GENERATE  5,,,1
        SEIZE     Mill
        ADVANCE   20
        RELEASE   Mill
        TERMINATE 1
        START     1
; ARGS: run --trace trace.csv
; EXPECT: end_time = 31
; EXPECT: facilities.MILL.entries = 1
; EXPECT: facilities.MILL.average_time = 20
; EXPECT: facilities.MILL.failures = 2
; EXPECT: facilities.MILL.availability = 0.80645
; STDOUT: BREAKDOWNS FAILURES AVAILABILITY
; STDOUT: MILL 2 0.806
; FILE trace.csv: 31,1,4,RELEASE,,6
; ARGS: run --run 12
; EXPECT: facilities.MILL.available = false
; EXPECT: facilities.MILL.availability = 0.83333
; EXPECT: blocks.3.current = 1
; ARGS: run --warmup 11 --run 10 --replications 2
; EXPECT: scenarios.1.metrics.facilities.MILL.availability.mean = 0.8000
; EXPECT: scenarios.1.metrics.facilities.MILL.utilization.mean = 0.8000
