        GENERATE   ,,3,1
        TEST       E AC1,1,Last
        TERMINATE  1
Last    ADVANCE    1
        START      1
; EXIT: 3
; STDERR: fail_past_the_end.q:4:9: warning: a transaction goes from here past the last block [runs-off-the-end]
; STDERR:     4 | Last    ADVANCE    1
; STDERR:       |         ^~~~~~~~~~~~ put a TERMINATE or a TRANSFER after this block
; STDERR: fail_past_the_end.q:4:9: error: a transaction ran past the last block; end its path with TERMINATE or TRANSFER (at time 4, transaction 1)
; STDERR:     4 | Last    ADVANCE    1
; STDERR:       |         ^
