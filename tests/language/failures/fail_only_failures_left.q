; After the one job nothing can count towards START, however often the machine fails.
        FAILURES  Mill,10,2
        GENERATE  ,,,1
        SEIZE     Mill
        RELEASE   Mill
        TERMINATE 1
        START     2
; EXIT: 3
; STDERR: fail_only_failures_left.q:7:9: error: nothing is left to happen, but 1 of START's count is not used up (at time 98290)
; STDERR:     7 |         START     2
; STDERR:       |         ^
; STDERR: note: only timetables and failures go on; no block is being entered
