; Twice the work that a server can do, but with balking, patience, a limited GENERATE and a finite source.
        GENERATE  5
        GATE NU   Anna,Gone
        SEIZE     Anna
        ADVANCE   10
        RELEASE   Anna
Gone    TERMINATE

        GENERATE  5
        SEIZE     Boris,3,Gone
        ADVANCE   10
        RELEASE   Boris
        TERMINATE

        GENERATE  5,,,20
        SEIZE     Carla
        ADVANCE   10
        RELEASE   Carla
        TERMINATE

        GENERATE  ,,,4
Work    ADVANCE   5
        SEIZE     Dmitri
        ADVANCE   10
        RELEASE   Dmitri
        TRANSFER  ,Work
        RUN       100
; ARGS: check
; EXIT: 0
