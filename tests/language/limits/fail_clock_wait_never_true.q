; The remainder changes for ever, and is never 20.
        GENERATE   ,,,1
        TEST       E (AC1@10),20
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_clock_wait_never_true.q:5:9: error: nothing is left to happen, but 1 of START's count is not used up (at time 20013053)
; STDERR:     5 |         START      1
; STDERR:       |         ^
; STDERR: note: 1 transaction is held at the TEST on line 3
