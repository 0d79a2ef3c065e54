; Both segments lack their TERMINATE, so nothing counts the START down either.
        GENERATE  10
        ADVANCE   3
        GENERATE  480
        SAVEVALUE Days+,1
        START     1
; ARGS: check
; STDERR: falls_through.q:3:9: warning: a transaction goes from here into the GENERATE on line 4, which none may enter [enters-generate]
; STDERR:     3 |         ADVANCE   3
; STDERR:       |         ^~~~~~~~~~~ put a TERMINATE or a TRANSFER after this block
; STDERR: falls_through.q:5:9: warning: a transaction goes from here past the last block [runs-off-the-end]
; STDERR:     5 |         SAVEVALUE Days+,1
; STDERR:       |         ^~~~~~~~~~~~~~~~~ put a TERMINATE or a TRANSFER after this block
; STDERR: falls_through.q:6:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     6 |         START     1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
