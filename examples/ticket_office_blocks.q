; The office of ticket_office.q as blocks: each kind of customer has a path, and a priority puts the window first.
; Expect the same answers: the clerk is busy 0.7 of the time, buyers wait 1.5 and callers 5.

        GENERATE  (Exponential(1,0,5)),,,,1
        QUEUE     Buyers
        SEIZE     Clerk
        DEPART    Buyers
        ADVANCE   2,1
        RELEASE   Clerk
        TERMINATE

        GENERATE  (Exponential(2,0,10))
        QUEUE     Callers
        SEIZE     Clerk
        DEPART    Callers
        ADVANCE   3,1
        RELEASE   Clerk
        TERMINATE

        RUN       1000000

; EXPECT: facilities.CLERK.utilization = 0.7 +- 0.0048
; EXPECT: queues.BUYERS.average_time = 1.5 +- 0.024
; EXPECT: queues.CALLERS.average_time = 5 +- 0.26
