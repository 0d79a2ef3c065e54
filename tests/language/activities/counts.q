; Two parts are made at 5, 10, 15, ... and three go in a box, oldest first: at 10 (waits 5, 5, 0), 15 (5, 0, 0),
; 25 (5, 5, 0) and 30 (5, 0, 0). Boxes are ready 1 later and go in pairs, at 16 and 31.
Outside POOL      UNLIMITED
Press   POOL      1
Parts   POOL
Boxes   POOL
Waits   QTABLE    Parts,0,5,3
Make    ACTIVITY  5
        FLOW      Outside,Parts,1,2
        FLOW      Press,Press
Pack    ACTIVITY  1
        FLOW      Parts,Boxes,3,1
Ship    ACTIVITY  2
        FLOW      Boxes,Outside,2
        RUN       32
; ARGS: run --percentiles
; EXPECT: queues.PARTS.entries = 12
; EXPECT: queues.PARTS.zero_entries = 6
; EXPECT: queues.PARTS.max = 4
; EXPECT: queues.PARTS.average_time = 2.5000
; EXPECT: queues.PARTS.p90 = 5 +- 0.5%
; EXPECT: tables.WAITS.entries = 12
; EXPECT: tables.WAITS.mean = 2.5000
; EXPECT: queues.BOXES.entries = 4
; EXPECT: activities.SHIP.entries = 2
; EXPECT: activities.SHIP.content = 1
; EXPECT: queues.OUTSIDE absent
; STDOUT: ACTIVITY ENTRIES CONT. AVE.CONT. AVE.TIME
; STDOUT: PACK 4 0 0.125 1.000
