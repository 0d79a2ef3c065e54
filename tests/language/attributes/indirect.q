Grid    EQU        3
Grid    MATRIX     ,3,2
        INITIAL    MX$Grid(3,2),32
        INITIAL    X3,30

        GENERATE   ,,,1
        ASSIGN     1,3
        ASSIGN     2,2
        ASSIGN     3,77
        ASSIGN     Kind,3
        QUEUE      *1,4
        SAVEVALUE  Bare,*3
        SAVEVALUE  Twice,P*1
        SAVEVALUE  Named,X*Kind
        SAVEVALUE  Dollar,Q*$Kind
        SAVEVALUE  Cell,MX*1(*1,*2)
        SAVEVALUE  Mixed,MX3(P$Kind,(1+1))
        ASSIGN     P$Kind,5
        SAVEVALUE  Through,P3
        SAVEVALUE  *2+,X*1
        SAVEVALUE  Entries,N*1
        DEPART     P1,4
        TERMINATE  1
        START      1
; EXPECT: savevalues.BARE = 77
; EXPECT: savevalues.TWICE = 77
; EXPECT: savevalues.NAMED = 30
; EXPECT: savevalues.DOLLAR = 4
; EXPECT: savevalues.CELL = 32
; EXPECT: savevalues.MIXED = 32
; EXPECT: savevalues.THROUGH = 5
; EXPECT: savevalues.2 = 30
; EXPECT: savevalues.ENTRIES = 1
