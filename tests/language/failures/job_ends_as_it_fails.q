; The first job ends at 10, as the machine fails, and is done. The second has just begun; it runs from 13 to 23.
        FAILURES  Mill,10,3
        GENERATE  ,,,2
        SEIZE     Mill
        ADVANCE   4
        ADVANCE   6
        RELEASE   Mill
        TERMINATE 1
        START     1
        START     1
; EXPECT: reports.1.end_time = 10
; EXPECT: reports.2.end_time = 23
; EXPECT: facilities.MILL.failures = 1
; ARGS: run --rng world
; EXPECT: reports.1.end_time = 10
; EXPECT: reports.2.end_time = 23
