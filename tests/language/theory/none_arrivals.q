; Arrivals that are even, shifted, in pairs, limited, or thinned by a test are not Poisson.
        GENERATE  10,5
        QUEUE     Even
        SEIZE     Even
        DEPART    Even
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Even
        TERMINATE

        GENERATE  (Exponential(1,1,9))
        QUEUE     Shifted
        SEIZE     Shifted
        DEPART    Shifted
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Shifted
        TERMINATE

        ARRIVE    0.1
        SPLIT     1
        QUEUE     Pairs
        SEIZE     Pairs
        DEPART    Pairs
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Pairs
        TERMINATE

        ARRIVE    0.1,50
        QUEUE     Limited
        SEIZE     Limited
        DEPART    Limited
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Limited
        TERMINATE

        ARRIVE    0.1
        TEST L    Q$Balk,3,Gone
        QUEUE     Balk
        SEIZE     Balk
        DEPART    Balk
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Balk
Gone    TERMINATE
        RUN       100
; ARGS: check
; EXPECT: theory.queues.EVEN.average_time absent
; EXPECT: theory.queues.SHIFTED.average_time absent
; EXPECT: theory.queues.PAIRS.average_time absent
; EXPECT: theory.queues.LIMITED.average_time absent
; EXPECT: theory.queues.BALK.average_time absent
