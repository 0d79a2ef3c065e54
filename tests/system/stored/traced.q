; Stored from the sequential engine.
        GENERATE  5,4
        ADVANCE   3,2
        TERMINATE 1
        START     2
