        GENERATE   (2-AC1#2)
        TERMINATE
        START      1
; EXIT: 3
; STDERR: fail_negative_interval.q:3:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     3 |         START      1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
; STDERR: fail_negative_interval.q:1:9: error: a time came out negative: -2 (at time 2, transaction 1)
; STDERR:     1 |         GENERATE   (2-AC1#2)
; STDERR:       |         ^
