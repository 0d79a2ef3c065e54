; Jobs 1 and 3 have both benches by time 2, and want the crane at 4 and 5. Job 2 takes it at 3, and wants a bench at 4.
Benches STORAGE   2
        GENERATE  1
        ENTER     Benches
        ADVANCE   3
        SEIZE     Crane
        RELEASE   Crane
        LEAVE     Benches
        TERMINATE
        GENERATE  ,,3,1
        SEIZE     Crane
        ADVANCE   1
        ENTER     Benches
        LEAVE     Benches
        RELEASE   Crane
        TERMINATE
        RUN       50
; ARGS: run -O0
; EXPECT: storages.BENCHES.entries = 2
; STDERR: deadlock_of_storages.q:17:9: warning: the run is in a deadlock (at time 50)
; STDERR:    17 |         RUN       50
; STDERR:       |         ^
; STDERR: note: transaction 2 holds facility `CRANE` and waits on line 13 for storage `BENCHES`
; STDERR: note: transaction 1 and 1 more hold storage `BENCHES` and wait on line 6 for facility `CRANE`
