; Priorities matter only where they meet: Alone is M/M/1, with a wait of 0.2 * 2 / 0.8.
        ARRIVE    0.1,,1
        QUEUE     Alone
        SEIZE     Alone
        DEPART    Alone
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Alone
        TRANSFER  ,Meet
        ARRIVE    0.1
Meet    QUEUE     Mixed
        SEIZE     Mixed
        DEPART    Mixed
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Mixed
        TERMINATE
        RUN       100
; ARGS: check
; EXPECT: theory.queues.MIXED.average_time absent
; EXPECT: theory.queues.ALONE.average_time = 0.500000
