; Day works in 10-20 and 30-40, in spells of 4: 10, 14, 18, 30, 34, 38. Both needs the savevalue too, which is set at
; 17: 17, 30, 34, 38. Late reads the clock, and begins just after 25, 29, 33 and 37.
Shift   TIMETABLE 20
0,0/10,1
Ann     POOL      1
Bob     POOL      1
Cy      POOL      1
Day     ACTIVITY  4
        FLOW      Ann,Ann
        WHEN      (FN$Shift = 1)
Both    ACTIVITY  4
        FLOW      Bob,Bob
        WHEN      (FN$Shift = 1)
        WHEN      (X$Go > 0)
Late    ACTIVITY  4
        FLOW      Cy,Cy
        WHEN      (AC1 > 25)
        GENERATE  17,,,1
        SAVEVALUE Go,1
        TERMINATE
        RUN       39
; EXPECT: activities.DAY.entries = 6
; EXPECT: activities.BOTH.entries = 4
; EXPECT: activities.LATE.entries = 4
