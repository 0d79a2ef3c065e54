; An activity of no time ends at the instant it began, and what it enables begins then too: a round takes 4.
Ready   POOL      1
Stamped POOL
Stamp   ACTIVITY  0
        FLOW      Ready,Stamped
Carry   ACTIVITY  4
        FLOW      Stamped,Ready
        RUN       8
; EXPECT: activities.STAMP.entries = 3
; EXPECT: activities.STAMP.content = 0
; EXPECT: activities.CARRY.entries = 3
; EXPECT: activities.CARRY.average_content = 1
