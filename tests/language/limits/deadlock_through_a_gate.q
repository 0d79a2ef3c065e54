; The first holds the crane and waits for a signal that only the second can give, once it has the crane.
        GENERATE   ,,,1
        SEIZE      Crane
        GATE       LS Ready
        RELEASE    Crane
        TERMINATE
        GENERATE   ,,1,1
        SEIZE      Crane
        LOGIC      S Ready
        RELEASE    Crane
        TERMINATE
        RUN        100
; STDERR: deadlock_through_a_gate.q:12:9: warning: the run is in a deadlock (at time 100)
; STDERR:    12 |         RUN        100
; STDERR:       |         ^
; STDERR: note: transaction 2 waits for facility `CRANE`, which transaction 1 holds
; STDERR: note: 1 transaction is held at the GATE on line 4
