        GENERATE  10
        TERMINATE
        GENERATE  480
        TERMINATE 0
        START     1
; ARGS: check
; STDERR: start_never_ends.q:5:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     5 |         START     1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
