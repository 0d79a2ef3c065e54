; A name given on the way in, a drawn age and a priority each lead some holders round the RELEASE.
        GENERATE  10
        ASSIGN    Kind,Walker
        TRANSFER  ,Meet
        GENERATE  10
        ASSIGN    Kind,Driver
Meet    SEIZE     Gate1
        TEST E    P$Kind,Driver,Old
        RELEASE   Gate1
Old     ASSIGN    Age,(Uniform(1,0,90))
        SEIZE     Gate2
        TEST L    P$Age,65,Late
        RELEASE   Gate2
Late    TRANSFER  .5,,Last
        PRIORITY  2
Last    SEIZE     Gate3
        TEST L    PR,1,Done
        RELEASE   Gate3
Done    TERMINATE 1
        START     10
; ARGS: check
; STDERR: skipped_by_own_values.q:7:9: warning: a transaction can go from this SEIZE of `GATE1`, with no RELEASE, to the TERMINATE on line 19 [never-undone]
; STDERR:     7 | Meet    SEIZE     Gate1
; STDERR:       |         ^~~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 8
; STDERR: skipped_by_own_values.q:11:9: warning: a transaction can go from this SEIZE of `GATE2`, with no RELEASE, to the TERMINATE on line 19 [never-undone]
; STDERR:    11 |         SEIZE     Gate2
; STDERR:       |         ^~~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 12
; STDERR: skipped_by_own_values.q:16:9: warning: a transaction can go from this SEIZE of `GATE3`, with no RELEASE, to the TERMINATE on line 19 [never-undone]
; STDERR:    16 | Last    SEIZE     Gate3
; STDERR:       |         ^~~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 17
