        GENERATE   ,,,1
Again   PREEMPT    Cpu,,Again
        ADVANCE    5
        RETURN     Cpu
        TERMINATE  1

        GENERATE   ,,2,1
        TRANSFER   ,Again
        START      1
; EXIT: 3
; STDERR: fail_preempt_where_preempted.q:2:9: error: the transaction is preempted at facility `CPU`, and will get it back without asking again (at time 2, transaction 1)
; STDERR:     2 | Again   PREEMPT    Cpu,,Again
; STDERR:       |         ^
