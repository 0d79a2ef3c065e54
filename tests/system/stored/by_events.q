; Stored from the event engine, though it can be traced. This ﬁle has a ligature.
Desk    STORAGE   2
        GENERATE  5,4
        ENTER     Desk
        ADVANCE   3,2
        ADVANCE   3,2
        LEAVE     Desk
        TERMINATE 1
        START     2
