        GENERATE   ,,3,1
        ADVANCE    (Uniform(1,AC1,2))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_distribution_argument.q:2:21: error: in UNIFORM, the minimum must be below the maximum, but min,max is 3,2 (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (Uniform(1,AC1,2))
; STDERR:       |                     ^
