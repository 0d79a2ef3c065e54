; One of two trucks is on the road at any time, for 10. After RESET at 15, trips begin at 20 and 30, and one is under
; way.
Size    EQU       2
Trucks  POOL      Size
Road    POOL      1
Trip    ACTIVITY  10
        FLOW      Trucks,Trucks
        FLOW      Road,Road
        RUN       15
        RESET
        RUN       20
        CLEAR
        RUN       15
; EXPECT: reports.2.activities.TRIP.entries = 3
; EXPECT: reports.2.activities.TRIP.average_content = 1
; EXPECT: reports.2.queues.TRUCKS.entries = 3
; EXPECT: reports.3.activities.TRIP.entries = 2
; EXPECT: reports.3.activities.TRIP.content = 1
; EXPECT: reports.3.queues.TRUCKS.entries = 3
; EXPECT: reports.3.queues.TRUCKS.average_content = 1
; ARGS: run --sweep Size=0,5 --replications 2
; EXPECT: scenarios.1.metrics.activities.TRIP.entries.mean = 0
; EXPECT: scenarios.2.metrics.queues.TRUCKS.average_content.mean = 4
