; Lift needs 2 + 1 workers of the 2 there are, and so takes nothing, not even the crane.
Workers POOL      2
Crane   POOL      1
Lift    ACTIVITY  5,,1
        FLOW      Crane,Crane
        FLOW      Workers,Workers,2
        FLOW      Workers,Workers
Oil     ACTIVITY  5
        FLOW      Crane,Crane
        RUN       22
; EXPECT: activities.LIFT.entries = 0
; EXPECT: activities.OIL.entries = 5
; EXPECT: queues.WORKERS.average_content = 2
; EXPECT: queues.WORKERS.entries = 2
