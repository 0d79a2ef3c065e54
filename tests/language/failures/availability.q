; Up for 9 and down for 1 on average, idle or not: available 0.9, with a failure every 10.
        FAILURES  Mill,(Exponential(1,0,9)),(Exponential(2,0,1))
        ARRIVE    0.5
        SEIZE     Mill
        ADVANCE   1
        RELEASE   Mill
        TERMINATE
        RUN       1000000
; EXPECT: facilities.MILL.availability = 0.9 +- 0.0021
; EXPECT: facilities.MILL.failures = 100000 +- 1600
; EXPECT: facilities.MILL.utilization = 0.5 +- 0.0028
