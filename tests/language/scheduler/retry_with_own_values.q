; All wait at one TEST, each for its own value: they pass last first.
        GENERATE   1,,,5
        ASSIGN     Ticket,(6-AC1)
        TEST       E X$Called,P$Ticket
        SAVEVALUE  Order,(X$Order#10+(6-P$Ticket))
        TERMINATE
        GENERATE   10
        SAVEVALUE  Called+,1
        TERMINATE
        RUN        100
; EXPECT: savevalues.ORDER = 54321
