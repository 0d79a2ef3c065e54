; Kinds 1 and 2 take the crane, and only kind 1 gives it back. The length of the line is tested again only afterwards.
        GENERATE  10
        ASSIGN    Kind,(DUniform(1,1,3))
        TEST LE   P$Kind,2,Work
        SEIZE     Crane
Work    ADVANCE   3
        TEST E    P$Kind,1,Done
        RELEASE   Crane
Done    TERMINATE 1

        GENERATE  10
        QUEUE     Line
        TEST L    Q$Line,5,Away
        SEIZE     Desk
        DEPART    Line
        TEST G    Q$Line,2,Slow
        ADVANCE   1
Slow    RELEASE   Desk
Away    TERMINATE
        START     10
; ARGS: check
; STDERR: tests_do_not_pair.q:5:9: warning: a transaction can go from this SEIZE of `CRANE`, with no RELEASE, to the TERMINATE on line 9 [never-undone]
; STDERR:     5 |         SEIZE     Crane
; STDERR:       |         ^~~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 7
; STDERR: tests_do_not_pair.q:12:9: warning: a transaction can go from this QUEUE of `LINE`, with no DEPART, to the TERMINATE on line 19 [never-undone]
; STDERR:    12 |         QUEUE     Line
; STDERR:       |         ^~~~~~~~~~~~~~ the DEPART is missing after the branch on line 13
