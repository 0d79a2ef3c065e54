; At 4, four are fetched: from the FEC with 6 left, a delay chain, a user chain and a retry chain. There is no 99.
        GENERATE   ,,,1
        SEIZE      Desk
        JOIN       Club
        ADVANCE    10
Keep    SAVEVALUE  Rest,P$Rest
        SAVEVALUE  Member,GT$Club
        ADVANCE    1
        RELEASE    Desk
        TERMINATE

        GENERATE   ,,1,1
        SEIZE      Desk
        RELEASE    Desk
        TERMINATE

        GENERATE   ,,2,1
        LINK       Shelf,FIFO

        GENERATE   ,,3,1
        GATE       LS Door
        TERMINATE

        GENERATE   ,,4,1
        DISPLACE   1,Keep,Rest
        DISPLACE   4,Away
        DISPLACE   3,Away
        DISPLACE   2,Away,,Nobody
        DISPLACE   99,Away,,Nobody
        TERMINATE
Nobody  SAVEVALUE  Missing+,1
        LOGIC      S Door
        TERMINATE
Away    SAVEVALUE  Order,(X$Order#10+XN1)
        TERMINATE
        RUN        10
; EXPECT: savevalues.REST = 6
; EXPECT: savevalues.MEMBER = 1
; EXPECT: savevalues.ORDER = 432
; EXPECT: savevalues.MISSING = 1
; EXPECT: facilities.DESK.entries = 1
; EXPECT: facilities.DESK.utilization = 0.5
; EXPECT: facilities.DESK.delay = 0
; EXPECT: user_chains.SHELF.size = 0
; EXPECT: user_chains.SHELF.average_time = 2
