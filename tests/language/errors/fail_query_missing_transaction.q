        GENERATE   ,,3,1
        ADVANCE    (QueryXNPriority(9))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_query_missing_transaction.q:2:21: error: `QueryXNPriority(9)` asks about transaction 9, which does not exist (at time 3, transaction 1)
; STDERR:     2 |         ADVANCE    (QueryXNPriority(9))
; STDERR:       |                     ^
