; No DEPART, no LEAVE and no RELEASE.
Dock    STORAGE   2
        GENERATE  10
        QUEUE     Line
        ENTER     Dock
        SEIZE     Crane
        ADVANCE   3
        TERMINATE 1
        START     10
; ARGS: check
; STDERR: never_undone_at_all.q:4:9: warning: a transaction can go from this QUEUE of `LINE`, with no DEPART, to the TERMINATE on line 8 [never-undone]
; STDERR:     4 |         QUEUE     Line
; STDERR:       |         ^~~~~~~~~~~~~~ add `DEPART Line`
; STDERR: never_undone_at_all.q:5:9: warning: a transaction can go from this ENTER of `DOCK`, with no LEAVE, to the TERMINATE on line 8 [never-undone]
; STDERR:     5 |         ENTER     Dock
; STDERR:       |         ^~~~~~~~~~~~~~ add `LEAVE Dock`
; STDERR: never_undone_at_all.q:6:9: warning: a transaction can go from this SEIZE of `CRANE`, with no RELEASE, to the TERMINATE on line 8 [never-undone]
; STDERR:     6 |         SEIZE     Crane
; STDERR:       |         ^~~~~~~~~~~~~~~ add `RELEASE Crane`
