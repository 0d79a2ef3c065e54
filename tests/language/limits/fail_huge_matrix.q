; Ten billion cells of 8 bytes.
Grid    MATRIX    ,100000,100000
        GENERATE  1
        TERMINATE 1
        START     1
; ARGS: run -O0
; EXIT: 3
; STDERR: fail_huge_matrix.q:2:9: error: this matrix does not fit in the run's 2048 MB of memory; --max-memory raises the limit
; STDERR:     2 | Grid    MATRIX    ,100000,100000
; STDERR:       |         ^
