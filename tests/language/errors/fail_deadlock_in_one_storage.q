; Each of two philosophers has one of the two forks, and needs another.
Forks   STORAGE    2
        GENERATE   ,,,2
        ENTER      Forks
        ADVANCE    1
        ENTER      Forks
        ADVANCE    5
        LEAVE      Forks,2
        TERMINATE  1
        START      2
; EXIT: 3
; STDERR: fail_deadlock_in_one_storage.q:10:9: error: nothing is left to happen, but 2 of START's count is not used up (at time 1)
; STDERR:    10 |         START      2
; STDERR:       |         ^
; STDERR: note: transaction 1 and 1 more wait for storage `FORKS`, which has 2 of 2 units in use by transaction 1 and 1 more
