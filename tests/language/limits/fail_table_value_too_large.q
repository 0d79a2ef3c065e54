; Its square is not finite, so the deviation would be wrong.
Sizes   TABLE     (1e200/XN1),1,1,5
        GENERATE  1
        TABULATE  Sizes
        TERMINATE 1
        START     2
; ARGS: run -O0
; EXIT: 3
; STDERR: fail_table_value_too_large.q:4:9: error: a table cannot take 1e+200: its values must stay within the limit of 1e+100 (at time 1, transaction 1)
; STDERR:     4 |         TABULATE  Sizes
; STDERR:       |         ^
