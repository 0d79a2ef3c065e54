; At 1e17 doubles are 16 apart, so the service of 1 is lost.
        GENERATE  1e17
        SEIZE     Till
        ADVANCE   1
        RELEASE   Till
        TERMINATE 1
        START     1
; ARGS: run -O0
; EXPECT: facilities.TILL.average_time = 0
; STDERR: huge_clock.q:7:9: warning: the clock is so large that shorter delays are rounded or lost; use a larger unit of time (at time 1e+17)
; STDERR:     7 |         START     1
; STDERR:       |         ^
; STDERR: note: it now moves in steps of 16
