; 0.2 arrivals, each making 1 / (1 - 0.5) = 2 visits of 3, give a load of 1.2. Pack is offered 1.1, but gets less.
        GENERATE  5,2
Again   SEIZE     Lathe
        ADVANCE   3
        RELEASE   Lathe
        TRANSFER  .5,,Again
        SEIZE     Pack
        ADVANCE   5.5
        RELEASE   Pack
        TERMINATE 1
        START     10
; ARGS: check
; STDERR: overloaded.q:3:9: warning: the offered load of `LATHE` is 1.2, so work piles up for ever [overloaded]
; STDERR:     3 | Again   SEIZE     Lathe
; STDERR:       |         ^~~~~~~~~~~~~~~ arrival rate 0.4, service time 3, servers 1
