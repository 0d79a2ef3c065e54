; An overloaded server whose customers have ten priorities.

        GENERATE  (Exponential(1,0,1))
        PRIORITY  (DUniform(1,1,10))
        SEIZE     Server
        ADVANCE   (Exponential(1,0,2))
        RELEASE   Server
        TERMINATE

        RUN       1000
