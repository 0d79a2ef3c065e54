; START primes in block order, and a successor is numbered as its predecessor enters: the three are 1, 3 and 4.
        GENERATE   ,,,3
        SAVEVALUE  Order,(X$Order#10+XN1)
        TERMINATE
        GENERATE   10
        SAVEVALUE  Timer,XN1
        TERMINATE  1
        START      1
; EXPECT: savevalues.ORDER = 134
; EXPECT: savevalues.TIMER = 2
