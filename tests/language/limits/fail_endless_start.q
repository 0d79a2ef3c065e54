; Nothing counts. A length of time still makes it a run: arrivals at 10, 20 and 30.
        GENERATE  10
        QUEUE     Line
        SEIZE     Desk
        DEPART    Line
        ADVANCE   (Exponential(1,0,4))
        RELEASE   Desk
        TERMINATE
        START     1
; EXIT: 3
; STDERR: fail_endless_start.q:9:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     9 |         START     1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
; STDERR: fail_endless_start.q:9:9: error: this run would never end: the model goes on for ever, and no TERMINATE counts START down
; STDERR:     9 |         START     1
; STDERR:       |         ^
; STDERR: note: write `TERMINATE 1` where a transaction should count, or give `--run TIME`
; ARGS: run --run 35
; EXIT: 0
; EXPECT: blocks.1.entries = 3
; STDERR: fail_endless_start.q:9:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     9 |         START     1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
