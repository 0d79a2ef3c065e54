; Customers come twice as fast as they are served, so the line grows for ever.

        GENERATE  (Exponential(1,0,1))
        SEIZE     Server
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Server
        TERMINATE

        RUN       1000
