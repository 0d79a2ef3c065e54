; CLEAR puts back the entities that the pool began with. As with STORAGE, a later EQU does not reach it.
Size    EQU       2
Trucks  POOL      Size
Trip    ACTIVITY  10
        FLOW      Trucks,Trucks
        RUN       5
Size    EQU       3
        CLEAR
        RUN       5
; EXPECT: reports.1.activities.TRIP.content = 2
; EXPECT: reports.2.activities.TRIP.content = 2
