        GENERATE   ,,3,1
        TRANSFER   ,(AC1#10)
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_no_such_destination.q:2:22: error: `AC1#10` gives 30, which is not the number of a block (at time 3, transaction 1)
; STDERR:     2 |         TRANSFER   ,(AC1#10)
; STDERR:       |                      ^
