        GENERATE   2
        TERMINATE  1
; EXIT: 2
; STDERR: no_start.q:1:9: warning: the model has no START or RUN, so run it with `--start N` or `--run TIME` [no-start]
; STDERR:     1 |         GENERATE   2
; STDERR:       |         ^~~~~~~~
; STDERR: error: the model has no START or RUN: pass `--start N` for a termination count, or `--run TIME`
; STDERR: Pass --help to see the options.
; ARGS: run --start 3
; EXPECT: end_time = 6
; STDERR: no_start.q:1:9: warning: the model has no START or RUN, so run it with `--start N` or `--run TIME` [no-start]
; STDERR:     1 |         GENERATE   2
; STDERR:       |         ^~~~~~~~
