; At a load of 1 clockwork keeps up, and anything random does not.
Tellers STORAGE   3
        GENERATE  5
        SEIZE     Press
        ADVANCE   5
        RELEASE   Press
        TERMINATE

        ARRIVE    0.1
        ENTER     Tellers
        ADVANCE   30
        LEAVE     Tellers
        TERMINATE
        RUN       100
; ARGS: check
; STDERR: load_of_one.q:10:9: warning: the offered load of `TELLERS` is 1, so work piles up for ever [overloaded]
; STDERR:    10 |         ENTER     Tellers
; STDERR:       |         ^~~~~~~~~~~~~~~~~ arrival rate 0.1, service time 30, servers 3
