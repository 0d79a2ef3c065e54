; The next transaction has a number, but is not yet in the model. So DISPLACE takes its exit, and arrivals go on.
        GENERATE  1
        DISPLACE  (XN1+1),Moved,,Missed
Moved   TERMINATE
Missed  TERMINATE 1
        START     10
; ARGS: run -O0
; EXPECT: end_time = 10
; EXPECT: blocks.3.entries = 0
