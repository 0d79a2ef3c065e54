; The two runs have different steady states.
Mean    EQU       2
        ARRIVE    0.1
        QUEUE     Desk
        SEIZE     Desk
        DEPART    Desk
        ADVANCE   (Exponential(1,0,Mean))
        RELEASE   Desk
        TERMINATE
        RUN       100
        CLEAR
Mean    EQU       4
        RUN       100
; ARGS: check
; EXPECT: theory.queues.DESK.average_time absent
