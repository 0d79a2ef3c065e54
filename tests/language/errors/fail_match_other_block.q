        GENERATE   ,,3,1
        MATCH      Done
Done    TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_match_other_block.q:2:9: error: block 3 is not a MATCH (at time 3, transaction 1)
; STDERR:     2 |         MATCH      Done
; STDERR:       |         ^
