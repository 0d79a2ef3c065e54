; Three machines go round for ever.
        GENERATE  ,,,3
Work    ADVANCE   (Exponential(1,0,50))
        SEIZE     Fitter
        ADVANCE   5,2
        RELEASE   Fitter
        TRANSFER  ,Work
        START     1
; EXIT: 3
; STDERR: fail_endless_loop_of_machines.q:8:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     8 |         START     1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
; STDERR: fail_endless_loop_of_machines.q:8:9: error: this run would never end: the model goes on for ever, and no TERMINATE counts START down
; STDERR:     8 |         START     1
; STDERR:       |         ^
; STDERR: note: write `TERMINATE 1` where a transaction should count, or give `--run TIME`
