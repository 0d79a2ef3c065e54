; An overloaded server whose line waits at a GATE, which opens for one customer at a time.

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        GATE NU   Server
        SEIZE     Server
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Server
        DEPART    Inside
        TERMINATE

        RUN       1000
