; Each transaction makes a new queue.
        GENERATE  1
        QUEUE     XN1
        TERMINATE 1
        START     1e9
; ARGS: run -O0 --max-memory 2MB
; EXIT: 3
; EXPECT: queues.1.entries = 1
; STDERR: fail_endless_entities.q:3:9: error: the run needs more than its 2 MB of memory; --max-memory raises the limit (at time 10918, transaction 10918)
; STDERR:     3 |         QUEUE     XN1
; STDERR:       |         ^
