        GENERATE   ,,3,1
        TRANSFER   PICK,Last,First
First   ADVANCE    1
Last    TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_transfer_pick_backwards.q:2:9: error: the range of blocks ends at 3, before it starts (at time 3, transaction 1)
; STDERR:     2 |         TRANSFER   PICK,Last,First
; STDERR:       |         ^
