; Stored with percentiles, but not with the waits that they came from.
        GENERATE  3,2,,4
        QUEUE     Line
        SEIZE     Desk
        DEPART    Line
        ADVANCE   5,2
        RELEASE   Desk
        TERMINATE 1
        START     4
