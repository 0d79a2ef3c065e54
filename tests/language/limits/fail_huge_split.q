; The copies are refused before any is made.
        GENERATE  1
        SPLIT     1e12
        TERMINATE 1
        START     1
; ARGS: run -O0
; EXIT: 3
; EXPECT: blocks.2.current = 1
; STDERR: fail_huge_split.q:3:9: error: the run needs more than its 2048 MB of memory; --max-memory raises the limit (at time 1, transaction 1)
; STDERR:     3 |         SPLIT     1e12
; STDERR:       |         ^
