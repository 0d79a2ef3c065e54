; Each transaction starts another of World's random streams.
        GENERATE  1
        ADVANCE   (Uniform(XN1,0.1,0.2))
        TERMINATE 1
        START     1e9
; ARGS: run --rng world --max-memory 1MB
; EXIT: 3
; STDERR: fail_endless_streams.q:2:9: error: the run needs more than its 1 MB of memory; --max-memory raises the limit (at time 10913, transaction 10913)
; STDERR:     2 |         GENERATE  1
; STDERR:       |         ^
