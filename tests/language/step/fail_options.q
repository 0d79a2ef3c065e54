        GENERATE  3
        TERMINATE 1
        START     2
; ARGS: run --dt 2
; EXIT: 2
; STDERR: error: --dt needs a model that was compiled with `--engine step`
; STDERR: Pass --help to see the options.
; ARGS: run --engine step --dt 0
; EXIT: 2
; STDERR: error: --dt: expected a number above 0, not `0`
; STDERR: Pass --help to see the options.
