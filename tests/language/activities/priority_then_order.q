; Three activities want two workers, every 10. The highest priority begins as often as it can; ties go to the first
; written.
Rank    EQU       0
Workers POOL      2
Permit  POOL      1
First   ACTIVITY  10
        FLOW      Workers,Workers
        FLOW      Permit,Permit
Second  ACTIVITY  10
        FLOW      Workers,Workers
Third   ACTIVITY  10,,Rank
        FLOW      Workers,Workers
        RUN       95
; EXPECT: activities.FIRST.entries = 10
; EXPECT: activities.SECOND.entries = 10
; EXPECT: activities.THIRD.entries = 0
; ARGS: run --set Rank=1
; EXPECT: activities.FIRST.entries = 0
; EXPECT: activities.SECOND.entries = 0
; EXPECT: activities.THIRD.entries = 20
; EXPECT: activities.THIRD.average_content = 2
; ARGS: run --rng world
; EXPECT: activities.FIRST.entries = 10
; EXPECT: activities.SECOND.entries = 10
