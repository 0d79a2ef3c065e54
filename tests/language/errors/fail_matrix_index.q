Grid    MATRIX     ,2,2

        GENERATE   ,,3,1
        MSAVEVALUE Grid,1,AC1,0
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_matrix_index.q:4:20: error: matrix `GRID` is 2 by 2, so it has no element (1,3) (at time 3, transaction 1)
; STDERR:     4 |         MSAVEVALUE Grid,1,AC1,0
; STDERR:       |                    ^
