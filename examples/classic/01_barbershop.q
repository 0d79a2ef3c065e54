; Joe's barbershop (after Schriber).
; Customers come every 18 +- 6 minutes and a haircut takes 16 +- 4. The shop is open for 480 minutes.
; How busy is Joe, and how long do customers wait?
; Expect 0.853 and 2.06 minutes over a day that starts empty; in the long run 16/18 and 2.40.

        GENERATE  18,6
        QUEUE     Line
        SEIZE     Joe
        DEPART    Line
        ADVANCE   16,4
        RELEASE   Joe
        TERMINATE

        RUN       480

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 10000
; EXPECT: scenarios.1.metrics.facilities.JOE.utilization.mean = 0.8533 +- 0.0023
; EXPECT: scenarios.1.metrics.queues.LINE.average_time.mean = 2.06 +- 0.11
; ARGS: run --replications 40 --warmup 5000 --run 1000000
; EXPECT: scenarios.1.metrics.facilities.JOE.utilization.mean = 0.8889 +- 0.00068
; EXPECT: scenarios.1.metrics.queues.LINE.average_time.mean = 2.40 +- 0.057
; ARGS: run --rng h
; EXPECT: facilities.JOE.entries = 26
; EXPECT: facilities.JOE.utilization = 0.856
; EXPECT: queues.LINE.zero_entries = 15
; EXPECT: queues.LINE.average_time = 0.993
