; The first stays ahead through ADVANCE 0 and PRIORITY; it yields by BUFFER, by BU, and by falling below the other.
        GENERATE   ,,,1
        ADVANCE    0
        PRIORITY   0
        SAVEVALUE  Order,(X$Order#10+1)
        BUFFER
        SAVEVALUE  Order,(X$Order#10+3)
        PRIORITY   0,BU
        SAVEVALUE  Order,(X$Order#10+5)
        PRIORITY   -1
        SAVEVALUE  Order,(X$Order#10+7)
        TERMINATE

        GENERATE   ,,,1
        SAVEVALUE  Order,(X$Order#10+2)
        BUFFER
        SAVEVALUE  Order,(X$Order#10+4)
        BUFFER
        SAVEVALUE  Order,(X$Order#10+6)
        TERMINATE
        RUN        1
; EXPECT: savevalues.ORDER = 1234567
