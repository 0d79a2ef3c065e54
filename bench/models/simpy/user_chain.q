; Shortest job first: jobs wait on a user chain, in order of the work that they need.

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        ASSIGN    Work,(Exponential(1,0,0.8))
        LINK      Backlog,P$Work,Serve
Serve   SEIZE     Server
        ADVANCE   P$Work
        RELEASE   Server
        UNLINK    Backlog,Serve,1
        DEPART    Inside
        TERMINATE 1

        START     1000
