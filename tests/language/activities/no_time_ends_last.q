; Stamp begins at 0 and again at 5, and takes no time. Its end is a later event at the same instant, after failures.
        FAILURES  Mill,5,2
Ready   POOL      1
Stamped POOL
Stamp   ACTIVITY  0
        FLOW      Ready,Stamped
Carry   ACTIVITY  5
        FLOW      Stamped,Ready
        GENERATE  1,,,1
        TEST      E QC$Stamped,2
        SAVEVALUE Usable,FV$Mill
        TERMINATE 1
        START     1
; EXPECT: end_time = 5
; EXPECT: savevalues.USABLE = 0
