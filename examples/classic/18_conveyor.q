; Inspectors along a conveyor (after Gordon).
; A part is put on the belt every 5 minutes and reaches each of three inspectors after 2 more. The first who is free
; takes it, for 12 +- 9. What share passes all three?
; In the long run, expect 0.120, with the inspectors busy 0.831, 0.729 and 0.551 of the time.

Missed  TABLE     P$Passed,0,1,3        ; its mean is the share that nobody inspected

        GENERATE  5
        ASSIGN    Passed,0
        ADVANCE   2
        TRANSFER  BOTH,,Past1
        SEIZE     First
        ADVANCE   12,9
        RELEASE   First
        TRANSFER  ,Done

Past1   ADVANCE   2
        TRANSFER  BOTH,,Past2
        SEIZE     Second
        ADVANCE   12,9
        RELEASE   Second
        TRANSFER  ,Done

Past2   ADVANCE   2
        TRANSFER  BOTH,,Past3
        SEIZE     Third
        ADVANCE   12,9
        RELEASE   Third
        TRANSFER  ,Done

Past3   ASSIGN    Passed,1
Done    TABULATE  Missed
        TERMINATE 1

        START     100,NP                ; fill the belt before measuring
        RESET
        START     20000

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 50
; EXPECT: scenarios.1.metrics.tables.MISSED.mean.mean = 0.1202 +- 0.0019
; EXPECT: scenarios.1.metrics.facilities.FIRST.utilization.mean = 0.831 +- 0.0043
; EXPECT: scenarios.1.metrics.facilities.SECOND.utilization.mean = 0.729 +- 0.0044
; EXPECT: scenarios.1.metrics.facilities.THIRD.utilization.mean = 0.551 +- 0.0046
