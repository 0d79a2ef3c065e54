; A server who speeds up as the line grows (after Schriber).
; Customers come 300 seconds apart on average. The mean of a service depends on how many are still waiting when it
; begins: 330 for none, 300 for 1 or 2, 270 for 3 to 5, and 240 for more. All times are exponential.
; Does the server keep up?
; Yes. In the long run, expect a mean service of 275.1 seconds, a utilization of 0.917 and a wait of 1,523.

Pace    FUNCTION  Q$Line,D4
0,330/2,300/5,270/6,240

        GENERATE  (Exponential(1,0,300))
        QUEUE     Line
        SEIZE     Server
        DEPART    Line
        ADVANCE   (Exponential(2,0,FN$Pace))
        RELEASE   Server
        TERMINATE

        RUN       10000000

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 100 --warmup 100000
; EXPECT: scenarios.1.metrics.facilities.SERVER.average_time.mean = 275.13 +- 0.44
; EXPECT: scenarios.1.metrics.facilities.SERVER.utilization.mean = 0.9171 +- 0.0017
; EXPECT: scenarios.1.metrics.queues.LINE.average_time.mean = 1522.7 +- 30
