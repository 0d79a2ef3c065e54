; Due together at 5: by priority, then in the order in which they were scheduled.
        GENERATE   ,,5,1
        SAVEVALUE  Order,(X$Order#10+1)
        TERMINATE

        GENERATE   ,,5,1,2
        SAVEVALUE  Order,(X$Order#10+2)
        TERMINATE

        GENERATE   ,,5,1,-1
        SAVEVALUE  Order,(X$Order#10+3)
        TERMINATE

        GENERATE   ,,5,1
        SAVEVALUE  Order,(X$Order#10+4)
        TERMINATE

        GENERATE   ,,5,1,2
        SAVEVALUE  Order,(X$Order#10+5)
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 25143
