; Two kinds of customer share one barber (after Schriber).
; Every 35 +- 10 minutes one comes for a haircut, which takes 18 +- 6. Every 60 +- 20 one comes for a shave,
; 10 +- 2, and a haircut. Can Joe cope?
; Only just: his load is 18/35 + 28/60 = 0.981. Over a day of 480 minutes, expect him to be busy 0.874 of the time
; and customers to wait 13.3 minutes.

        GENERATE  35,10                 ; haircut only
        QUEUE     Line
        SEIZE     Joe
        DEPART    Line
        ADVANCE   18,6
        RELEASE   Joe
        TERMINATE

        GENERATE  60,20                 ; shave and haircut
        QUEUE     Line
        SEIZE     Joe
        DEPART    Line
        ADVANCE   10,2
        ADVANCE   18,6
        RELEASE   Joe
        TERMINATE

        RUN       480

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 10000
; EXPECT: scenarios.1.metrics.facilities.JOE.utilization.mean = 0.8739 +- 0.0019
; EXPECT: scenarios.1.metrics.queues.LINE.average_time.mean = 13.34 +- 0.35
; ARGS: run --replications 40 --warmup 20000 --run 500000
; EXPECT: scenarios.1.metrics.facilities.JOE.utilization.mean = 0.9810 +- 0.0011
