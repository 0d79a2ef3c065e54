        GENERATE   ,,3,1
        TRANSFER   ALL,Last,First
First   ADVANCE    1
Last    TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_transfer_all_backwards.q:2:9: error: TRANSFER ALL needs a step of 1 or more, and a last block that is not before the first (at time 3, transaction 1)
; STDERR:     2 |         TRANSFER   ALL,Last,First
; STDERR:       |         ^
