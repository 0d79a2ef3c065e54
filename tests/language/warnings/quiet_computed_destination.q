; Arithmetic can lead anywhere, so no block is called unreachable.
        GENERATE  10
        ASSIGN    1,(Base+XN1@2)
        TRANSFER  ,P1
Base    TERMINATE 1
        TERMINATE 1
        START     10
; ARGS: check
; EXIT: 0
