; One branch of a random TRANSFER skips the RELEASE.
        GENERATE  10
        SEIZE     Lathe
        ADVANCE   3
        TRANSFER  .1,,Scrap
        RELEASE   Lathe
        TERMINATE 1
Scrap   TERMINATE
        START     10
; ARGS: check
; STDERR: never_released.q:3:9: warning: a transaction can go from this SEIZE of `LATHE`, with no RELEASE, to the TERMINATE on line 8 [never-undone]
; STDERR:     3 |         SEIZE     Lathe
; STDERR:       |         ^~~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 5
