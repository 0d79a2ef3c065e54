; Customers come faster than they are served.
        GENERATE  1
        QUEUE     Line
        SEIZE     Till
        DEPART    Line
        ADVANCE   (AC1+100)
        RELEASE   Till
        TERMINATE 1
        START     1e9
; ARGS: run -O0 --max-memory 2MB
; EXIT: 3
; STDERR: fail_growing_queue.q:4:9: error: the run needs more than its 2 MB of memory; --max-memory raises the limit (at time 37435, transaction 37435)
; STDERR:     4 |         SEIZE     Till
; STDERR:       |         ^
; STDERR: note: queue `LINE` has grown to 37425
; STDERR: note: 37425 transactions wait to enter this block
