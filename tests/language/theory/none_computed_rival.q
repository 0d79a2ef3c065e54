; The second stream computes its facility, which may be the first one's.
        ARRIVE    0.1
        QUEUE     1
        SEIZE     1
        DEPART    1
        ADVANCE   (Exponential(1,0,2))
        RELEASE   1
        TERMINATE

        ARRIVE    0.1
        ASSIGN    Desk,(1+XN1@2)
        SEIZE     P$Desk
        ADVANCE   3
        RELEASE   P$Desk
        TERMINATE
        RUN       100
; ARGS: check
; EXPECT: theory.queues.1.average_time absent
