; What variability costs (after the GPSS World tutorial).
; Three servers each get Poisson arrivals 5 seconds apart and take 3 on average: one always exactly 3, one in two
; exponential stages of 1.5, one in a single exponential stage. How long does a customer spend at each?
; By the Pollaczek-Khinchine formula, expect 5.25, 6.375 and 7.5 seconds.

        GENERATE  (Exponential(1,0,5))
        QUEUE     Constant              ; each queue spans the wait and the service
        SEIZE     Server1
        ADVANCE   3
        RELEASE   Server1
        DEPART    Constant
        TERMINATE

        GENERATE  (Exponential(2,0,5))
        QUEUE     TwoStages
        SEIZE     Server2
        ADVANCE   (Exponential(3,0,1.5))
        ADVANCE   (Exponential(3,0,1.5))
        RELEASE   Server2
        DEPART    TwoStages
        TERMINATE

        GENERATE  (Exponential(4,0,5))
        QUEUE     OneStage
        SEIZE     Server3
        ADVANCE   (Exponential(5,0,3))
        RELEASE   Server3
        DEPART    OneStage
        TERMINATE

        RUN       100000

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 50 --warmup 1000
; EXPECT: scenarios.1.metrics.queues.CONSTANT.average_time.mean = 5.250 +- 0.036
; EXPECT: scenarios.1.metrics.queues.TWOSTAGES.average_time.mean = 6.375 +- 0.067
; EXPECT: scenarios.1.metrics.queues.ONESTAGE.average_time.mean = 7.500 +- 0.14
