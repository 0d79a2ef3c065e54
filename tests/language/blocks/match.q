; Parents arrive 2 after birth, copies 5 after; the copy goes on first. Families born at 1 and 2 do not mix.
        GENERATE   1,,,2
        SPLIT      1,Copy
        ADVANCE    2
Here    MATCH      There
        SAVEVALUE  Order,(X$Order#10+1)
        SAVEVALUE  A1,AC1
        TERMINATE  1
Copy    ADVANCE    5
There   MATCH      Here
        SAVEVALUE  Order,(X$Order#10+2)
        TERMINATE  1
        START      4
; EXPECT: savevalues.ORDER = 2121
; EXPECT: savevalues.1 = 6
; EXPECT: savevalues.2 = 7
