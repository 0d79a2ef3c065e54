; Nothing counts, but the arrivals cease at 30, and that is what the error says.
        GENERATE  10,,,3
        TERMINATE
        START     1
; EXIT: 3
; STDERR: fail_start_ends_by_itself.q:4:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     4 |         START     1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
; STDERR: fail_start_ends_by_itself.q:4:9: error: nothing is left to happen, but 1 of START's count is not used up (at time 30)
; STDERR:     4 |         START     1
; STDERR:       |         ^
