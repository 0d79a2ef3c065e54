; The tests round the crane pair up. The one before the LEAVE has no partner.
Bays    STORAGE   3
        GENERATE  10
        ASSIGN    Kind,"van"
        TRANSFER  .5,,In
        ASSIGN    Kind,"truck"
In      ENTER     Bays
        TEST E    P$Kind,"truck",Work
        SEIZE     Crane
Work    ADVANCE   3
        TEST NE   P$Kind,"van",Done
        RELEASE   Crane
        LEAVE     Bays
Done    TERMINATE 1
        START     10
; ARGS: check
; STDERR: skipped_by_string.q:7:9: warning: a transaction can go from this ENTER of `BAYS`, with no LEAVE, to the TERMINATE on line 14 [never-undone]
; STDERR:     7 | In      ENTER     Bays
; STDERR:       |         ^~~~~~~~~~~~~~ the LEAVE is missing after the branch on line 11
