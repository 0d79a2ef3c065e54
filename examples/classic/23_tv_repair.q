; A television repair shop (after the GPSS World tutorial).
; One repairer overhauls a set every 2400 +- 480 minutes, taking 600 +- 60. Customers' sets, every 300 +- 60 for
; 120 +- 30, interrupt that. Repairs on the spot, every 90 +- 10 for 15 +- 5, interrupt both.
; How long does each kind of job wait before work on it begins?
; Over 24,000 minutes, expect 36.2, 1.31 and 0 minutes, with the repairer busy 0.792 of the time.

        GENERATE  2400,480,,,1
        QUEUE     Overhauls
        GATE NU   Repairer              ; lets a set that waits at the other GATE go first
        SEIZE     Repairer
        DEPART    Overhauls
        ADVANCE   600,60
        RELEASE   Repairer
        TERMINATE

; A set that comes during a repair on the spot waits at the GATE. If it waited at the PREEMPT, an interrupted overhaul
; would get the repairer back first and keep them to its end, and the customers' wait would be 42 minutes.
        GENERATE  300,60,,,2
        QUEUE     Customers
        GATE LR   AtCounter
        PREEMPT   Repairer,PR
        DEPART    Customers
        ADVANCE   120,30
        RETURN    Repairer
        TERMINATE

        GENERATE  90,10,,,3
        QUEUE     OnTheSpot
        PREEMPT   Repairer,PR
        DEPART    OnTheSpot
        LOGIC S   AtCounter
        ADVANCE   15,5
        RETURN    Repairer
        LOGIC R   AtCounter
        TERMINATE

        RUN       24000

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 2000
; EXPECT: scenarios.1.metrics.facilities.REPAIRER.utilization.mean = 0.7924 +- 0.0017
; EXPECT: scenarios.1.metrics.queues.OVERHAULS.average_time.mean = 36.2 +- 1.9
; EXPECT: scenarios.1.metrics.queues.CUSTOMERS.average_time.mean = 1.31 +- 0.055
; EXPECT: scenarios.1.metrics.queues.ONTHESPOT.average_time.mean = 0
; ARGS: run --replications 40 --warmup 10000 --run 500000
; EXPECT: scenarios.1.metrics.facilities.REPAIRER.utilization.mean = 0.8167 +- 0.0022
