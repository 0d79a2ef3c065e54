; A workshop admits a job only while it holds fewer than four. A job needs two machines in turn.

        INITIAL   X$Jobs,0

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        TEST L    X$Jobs,4
        SAVEVALUE Jobs+,1
        SEIZE     Lathe
        ADVANCE   (Exponential(1,0,0.6))
        RELEASE   Lathe
        SEIZE     Mill
        ADVANCE   (Exponential(1,0,0.6))
        RELEASE   Mill
        SAVEVALUE Jobs-,1
        DEPART    Inside
        TERMINATE 1

        START     1000
