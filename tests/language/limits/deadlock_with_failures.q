; Failures do not break the ring.
        FAILURES   Crane,30,5
        GENERATE   ,,,1
        SEIZE      Crane
        ADVANCE    1
        SEIZE      Truck
        RELEASE    Truck
        RELEASE    Crane
        TERMINATE
        GENERATE   ,,,1
        SEIZE      Truck
        ADVANCE    1
        SEIZE      Crane
        RELEASE    Crane
        RELEASE    Truck
        TERMINATE
        RUN        32
; STDERR: deadlock_with_failures.q:17:9: warning: the run is in a deadlock (at time 32)
; STDERR:    17 |         RUN        32
; STDERR:       |         ^
; STDERR: note: transaction 1 holds facility `CRANE` and waits on line 6 for facility `TRUCK`
; STDERR: note: transaction 2 holds facility `TRUCK` and waits on line 13 for facility `CRANE`
