; M/G/2; a fixed time with feedback; a time that can be negative; one of infinite variance; a server that fails.
Pair    STORAGE   2
        FAILURES  Frail,100,5
        ARRIVE    0.1
        QUEUE     Pair
        ENTER     Pair
        DEPART    Pair
        ADVANCE   5
        LEAVE     Pair
        TERMINATE

        ARRIVE    0.1
Again   QUEUE     Rework
        SEIZE     Rework
        DEPART    Rework
        ADVANCE   2
        RELEASE   Rework
        TRANSFER  .2,,Again
        TERMINATE

        ARRIVE    0.1
        QUEUE     Bell
        SEIZE     Bell
        DEPART    Bell
        ADVANCE   (Normal(1,2,1))
        RELEASE   Bell
        TERMINATE

        ARRIVE    0.1
        QUEUE     Heavy
        SEIZE     Heavy
        DEPART    Heavy
        ADVANCE   (Pareto(1,1,1.5))
        RELEASE   Heavy
        TERMINATE

        ARRIVE    0.1
        QUEUE     Frail
        SEIZE     Frail
        DEPART    Frail
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Frail
        TERMINATE
        RUN       100
; ARGS: check
; EXPECT: theory.queues.PAIR.average_time absent
; EXPECT: theory.queues.REWORK.average_time absent
; EXPECT: theory.queues.BELL.average_time absent
; EXPECT: theory.queues.HEAVY.average_time absent
; EXPECT: theory.queues.FRAIL.average_time absent
