; Slow and Fast both end at 10. Slow, which ends first, frees the tool, and only Fast's end brings the urgent job.
; The urgent job must still get the tool, so Routine begins at 13 and has waited that long.
Tool    POOL
Stock   POOL      1
Orders  POOL      1
Rush    POOL
Jobs    POOL      1
Slow    ACTIVITY  10
        FLOW      Stock,Tool
Fast    ACTIVITY  10
        FLOW      Orders,Rush
Routine ACTIVITY  100
        FLOW      Jobs,Jobs
        FLOW      Tool,Stock
Urgent  ACTIVITY  3,,1
        FLOW      Rush,Orders
        FLOW      Tool,Tool
        RUN       20
; ARGS: run --trace trace.csv
; EXPECT: queues.JOBS.average_time = 13
; EXPECT: activities.URGENT.entries = 1
; FILE trace.csv: 10,1,0,END,SLOW,8
; FILE trace.csv: 10,2,0,END,FAST,10
; FILE trace.csv: 10,3,0,BEGIN,URGENT,15
; FILE trace.csv: 13,3,0,END,URGENT,15
