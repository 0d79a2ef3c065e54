; The matrix fits in 20 MB, but a list of its 2.25 million cells does not.
Grid    MATRIX    ,1500,1500
        INITIAL   Grid,1
        GENERATE  1
        TERMINATE 1
        START     1
; ARGS: run -O0 --max-memory 20MB
; EXIT: 3
; EXPECT: matrices.GRID absent
; EXPECT: end_time = 1
; STDERR: fail_report_too_large.q:6:9: warning: the report so far leaves out the entities that it has no memory to list (at time 1)
; STDERR:     6 |         START     1
; STDERR:       |         ^
; STDERR: fail_report_too_large.q:6:9: error: the report does not fit in the run's 20 MB of memory; --max-memory raises the limit (at time 1)
; STDERR:     6 |         START     1
; STDERR:       |         ^
