; With one server and all three rates 1, everyone present leaves at rate 1, so their number is Poisson with mean 1.
; The server is idle 1/e of the time, and the line holds 1/e, which is also the share that gives up.
        ARRIVE    1
        QUEUE     Line
        SEIZE     Clerk,(Exponential(1,0,1)),Quit
        DEPART    Line
        ADVANCE   (Exponential(2,0,1))
        RELEASE   Clerk
        TERMINATE 1
Quit    DEPART    Line
        TERMINATE 1
        START     1000000
; EXPECT: facilities.CLERK.gave_up = 367879 +- 2100
; EXPECT: facilities.CLERK.utilization = 0.63212 +- 0.0023
; EXPECT: queues.LINE.average_time = 0.36788 +- 0.0028
