; A count has at most 15 digits.
        GENERATE  1
        TERMINATE 1
        START     1e19
; ARGS: run -O0
; EXIT: 3
; STDERR: fail_start_too_large.q:4:19: error: `1e19` gives 1e+19, which is too large for a count or an entity's number
; STDERR:     4 |         START     1e19
; STDERR:       |                   ^
