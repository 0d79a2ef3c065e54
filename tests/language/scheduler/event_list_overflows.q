; Forty events are more than the sorted list holds. Transaction n is due at 50 - n, and in pairs again from 60 to 79.
; They leave in order of time, and each pair in the order in which it was scheduled, which is the higher number first.
        GENERATE  ,,,40
        ADVANCE   (50-XN1)
        ADVANCE   (80-(XN1+1)\2-AC1)
        SAVEVALUE Left+,1
        TEST NE   X$Left,(41-XN1),InTurn
        SAVEVALUE OutOfTurn+,1
        TERMINATE 1
InTurn  SAVEVALUE InTurn+,1
        TERMINATE 1
        START     40
; EXPECT: savevalues.INTURN = 40
; EXPECT: end_time = 79
