; From time 6 each diner holds what the other needs, but arrivals keep the clock going.
        GENERATE  5
        SEIZE     Fork
        ADVANCE   1
        SEIZE     Knife
        RELEASE   Knife
        RELEASE   Fork
        TERMINATE
        GENERATE  5
        SEIZE     Knife
        ADVANCE   1
        SEIZE     Fork
        RELEASE   Fork
        RELEASE   Knife
        TERMINATE
        RUN       100
; ARGS: run -O0
; EXPECT: facilities.FORK.entries = 1
; STDERR: deadlock_in_timed_run.q:16:9: warning: the run is in a deadlock (at time 100)
; STDERR:    16 |         RUN       100
; STDERR:       |         ^
; STDERR: note: transaction 1 holds facility `FORK` and waits on line 5 for facility `KNIFE`
; STDERR: note: transaction 2 holds facility `KNIFE` and waits on line 12 for facility `FORK`
; ARGS: run -O0 --replications 3
; STDERR: deadlock_in_timed_run.q:16:9: warning: the run is in a deadlock (at time 100)
; STDERR:    16 |         RUN       100
; STDERR:       |         ^
; STDERR: note: transaction 1 holds facility `FORK` and waits on line 5 for facility `KNIFE`
; STDERR: note: transaction 2 holds facility `KNIFE` and waits on line 12 for facility `FORK`
; STDERR: note: that was replication 1; rerun it alone with: --rng native --replication 1
; STDERR: note: it is so in 3 of 3 replications
