; Watch is passed over at first, and becomes possible when Work empties Jobs. It then outranks Rest for the one guard.
Jobs    POOL      1
Guard   POOL      1
Watch   ACTIVITY  10,,2
        FLOW      Guard,Guard
        WHEN      (Q$Jobs = 0)
Work    ACTIVITY  10,,1
        FLOW      Jobs,Jobs
Rest    ACTIVITY  10
        FLOW      Guard,Guard
        RUN       25
; EXPECT: activities.WATCH.entries = 3
; EXPECT: activities.REST.entries = 0
