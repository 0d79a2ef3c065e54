; Whichever facility it is, nothing releases it.
        GENERATE  10
        SELECT NU 1,1,3
        SEIZE     P1
        ADVANCE   3
        TERMINATE 1
        START     10
; ARGS: check
; STDERR: computed_facility_kept.q:4:9: warning: a transaction can go from this SEIZE of `P1`, with no RELEASE, to the TERMINATE on line 6 [never-undone]
; STDERR:     4 |         SEIZE     P1
; STDERR:       |         ^~~~~~~~~~~~ add `RELEASE P1`
