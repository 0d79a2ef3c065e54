; A MATCH may name itself: members pair off at 2 and 4.
        GENERATE   1,,,5
        ADOPT      9
Pair    MATCH      Pair
        SAVEVALUE  Order,(X$Order#10+XN1)
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 2143
