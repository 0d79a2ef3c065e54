Cuts    SEQUENCE  4,5
        GENERATE  10
        ADVANCE   FN$Cuts
        TERMINATE 1
        START     3
; EXIT: 3
; STDERR: fail_used_up.q:3:19: error: the sequence `CUTS` has no value left (at time 30, transaction 3)
; STDERR:     3 |         ADVANCE   FN$Cuts
; STDERR:       |                   ^
