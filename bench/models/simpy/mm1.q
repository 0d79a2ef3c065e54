; M/M/1 at a load of 0.8.

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        SEIZE     Server
        ADVANCE   (Exponential(1,0,0.8))
        RELEASE   Server
        DEPART    Inside
        TERMINATE 1

        START     1000
