; The desk closes for good after 100 customers.
        GENERATE   1
        QUEUE      Line
        SEIZE      Desk
        DEPART     Line
        ADVANCE    0.5
        RELEASE    Desk
        TERMINATE
        GENERATE   ,,100.7,1
        FUNAVAIL   Desk
        TERMINATE
        RUN        480
; STDERR: growing_line.q:3:9: warning: queue `LINE` keeps growing, so the figures depend on the length of the run (at time 480)
; STDERR:     3 |         QUEUE      Line
; STDERR:       |         ^
; STDERR: note: 380 of the 480 that came still wait
