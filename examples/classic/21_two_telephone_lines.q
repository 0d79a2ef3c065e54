; Two telephone lines (after the GPSS World tutorial).
; Calls come every 1.667 +- 1 minutes and last 3 +- 1. A caller who finds both lines busy tries again after 5 +- 1.
; How long do 200 calls take?
; Expect 354 minutes, and 15.0 from a caller's first try to hanging up.

Lines   STORAGE   2
Transit TABLE     M1,5,5,20

        GENERATE  1.667,1
Dial    GATE SNF  Lines,Engaged
        ENTER     Lines
        ADVANCE   3,1
        LEAVE     Lines
        TABULATE  Transit
        TERMINATE 1

Engaged ADVANCE   5,1
        TRANSFER  ,Dial

        START     200

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 4000
; EXPECT: scenarios.1.metrics.end_time.mean = 354.1 +- 0.57
; EXPECT: scenarios.1.metrics.tables.TRANSIT.mean.mean = 15.02 +- 0.19
