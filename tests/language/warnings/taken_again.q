; Rework goes back to the SEIZE without letting go.
        GENERATE  10
Again   SEIZE     Lathe
        ADVANCE   3
        TRANSFER  .1,,Again
        RELEASE   Lathe
        TERMINATE 1
        START     10
; ARGS: check
; STDERR: taken_again.q:3:9: warning: a transaction can go from this SEIZE of `LATHE`, with no RELEASE, to take it again on line 3 [taken-again]
; STDERR:     3 | Again   SEIZE     Lathe
; STDERR:       |         ^~~~~~~~~~~~~~~ the RELEASE is missing after the branch on line 5
