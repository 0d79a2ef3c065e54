; A grocery store (after Schriber).
; Shoppers come 75 seconds apart on average, exponentially. Each may visit three aisles, picks up 1 to 3 more items at
; the one checkout, and is served there at 3 seconds an item. How busy is the checkout?
; The aisles leave the arrivals Poisson, so it is M/G/1: expect a utilization of 0.422 and a wait of 12.74 seconds.

        GENERATE  (Exponential(1,0,75))
        ASSIGN    Items,0

        TRANSFER  .75,Aisle2,Visit1     ; the second label is taken with the probability given
Visit1  ADVANCE   120,60
        ASSIGN    Items+,(DUniform(2,2,4))

Aisle2  TRANSFER  .55,Aisle3,Visit2
Visit2  ADVANCE   150,30
        ASSIGN    Items+,(DUniform(2,3,5))

Aisle3  TRANSFER  .82,Pay,Visit3
Visit3  ADVANCE   120,45
        ASSIGN    Items+,(DUniform(2,4,6))

Pay     ASSIGN    Items+,(DUniform(2,1,3))
        QUEUE     Line
        SEIZE     Checkout
        DEPART    Line
        ADVANCE   (3*P$Items)
        RELEASE   Checkout
        TERMINATE

        RUN       2000000

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 50 --warmup 5000
; EXPECT: scenarios.1.metrics.facilities.CHECKOUT.utilization.mean = 0.4220 +- 0.0018
; EXPECT: scenarios.1.metrics.queues.LINE.average_time.mean = 12.739 +- 0.16
