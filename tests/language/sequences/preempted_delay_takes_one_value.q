; The job reaches its ADVANCE at 5, while it is preempted, and starts it at 11. That takes the first value, 3.
Times   SEQUENCE  3,100
        GENERATE  ,,,1
        SEIZE     Mill
        TEST      E X$Go,1
        ADVANCE   FN$Times
        RELEASE   Mill
        TERMINATE 1

        GENERATE  1,,,1
        PREEMPT   Mill
        ADVANCE   4
        SAVEVALUE Go,1
        ADVANCE   6
        RETURN    Mill
        TERMINATE
        START     1
; EXPECT: end_time = 14
