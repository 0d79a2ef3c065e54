; A turnstile (after the GPSS World tutorial).
; Spectators come every 7 +- 7 seconds and take 5 +- 3 to pass. How long do 300 of them take?
; Expect 2,108 seconds, and a wait of 2.77 each.

        GENERATE  7,7
        QUEUE     Line
        SEIZE     Turnstile
        DEPART    Line
        ADVANCE   5,3
        RELEASE   Turnstile
        TERMINATE 1

        START     300

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 4000
; EXPECT: scenarios.1.metrics.end_time.mean = 2108.1 +- 6.3
; EXPECT: scenarios.1.metrics.queues.LINE.average_time.mean = 2.77 +- 0.064
