        GENERATE   ,,,1
        DISPLACE   XN1,There
        SAVEVALUE  Wrong,1
There   SAVEVALUE  Right,1
        TERMINATE  1
        START      1
; EXPECT: savevalues.RIGHT = 1
; EXPECT: savevalues.WRONG absent
