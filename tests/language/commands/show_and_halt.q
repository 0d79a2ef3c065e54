        GENERATE   4
        TERMINATE  1
        SHOW       "before"
        START      2,NP
        SHOW       AC1 / 16
        SHOW       N2
        HALT
        START      1
; STDOUT: before
; STDOUT: 0.5
; STDOUT: 2
; ARGS: run --format json
; STDERR: before
; STDERR: 0.5
; STDERR: 2
; EXPECT: reports.1 absent
