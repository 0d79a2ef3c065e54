; One transaction makes parameter after parameter.
        GENERATE  ,,,1
Again   ASSIGN    (N$Again+1),1
        ADVANCE   1
        TRANSFER  .999999999,,Again
        TERMINATE 1
        START     1
; ARGS: run -O0 --max-memory 2MB
; EXIT: 3
; STDERR: fail_endless_parameters.q:3:9: error: the run needs more than its 2 MB of memory; --max-memory raises the limit (at time 43665, transaction 1)
; STDERR:     3 | Again   ASSIGN    (N$Again+1),1
; STDERR:       |         ^
