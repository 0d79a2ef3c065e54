; One of two waiters is fetched from the GATHER at 1, so the batch of three is complete only at 3.
        GENERATE   ,,,2
Meet    ADOPT      7
        GATHER     3
        SAVEVALUE  Order,(X$Order#10+AC1)
        TERMINATE

        GENERATE   ,,1,1
        DISPLACE   1,Away
Away    TERMINATE
        GENERATE   1,,2,2
        TRANSFER   ,Meet
        RUN        10
; EXPECT: savevalues.ORDER = 333
