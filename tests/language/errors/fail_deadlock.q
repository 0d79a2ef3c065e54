        GENERATE   ,,1,1
        SEIZE      Fork
        ADVANCE    2
        SEIZE      Knife
        RELEASE    Fork
        RELEASE    Knife
        TERMINATE  1

        GENERATE   ,,2,1
        SEIZE      Knife
        SEIZE      Fork
        RELEASE    Fork
        RELEASE    Knife
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_deadlock.q:15:9: error: nothing is left to happen, but 1 of START's count is not used up (at time 3)
; STDERR:    15 |         START      1
; STDERR:       |         ^
; STDERR: note: transaction 2 waits for facility `FORK`, which transaction 1 holds
; STDERR: note: transaction 1 waits for facility `KNIFE`, which transaction 2 holds
