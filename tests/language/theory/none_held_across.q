; The outer facility is held during the wait for the inner one, and shapes its arrivals.
        ARRIVE    0.1
        QUEUE     Outer
        SEIZE     Outer
        DEPART    Outer
        ADVANCE   (Exponential(1,0,2))
        QUEUE     Inner
        SEIZE     Inner
        DEPART    Inner
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Inner
        RELEASE   Outer
        TERMINATE
        RUN       100
; ARGS: check
; EXPECT: theory.queues.OUTER.average_time absent
; EXPECT: theory.queues.INNER.average_time absent
