; Only the first transaction is given the parameter.
        GENERATE  1
        TEST E    XN1,1,Use
        ASSIGN    1,3
Use     QUEUE     P1
        DEPART    P1
        TERMINATE 1
        START     5
; EXIT: 3
; EXPECT: queues.3.entries = 1
; STDERR: fail_whole_parameter_unset.q:5:19: error: `P1` has not been given a value (at time 2, transaction 2)
; STDERR:     5 | Use     QUEUE     P1
; STDERR:       |                   ^
