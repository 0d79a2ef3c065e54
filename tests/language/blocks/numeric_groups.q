        GENERATE   ,,,1
        JOIN       Sizes,5
        JOIN       Sizes,5
        JOIN       Sizes,2.5
        JOIN       Sizes,-1
        JOIN       Sizes                        ; the transaction group of that name is another
        SAVEVALUE  Size,GN$Sizes
        EXAMINE    Sizes,2.5,Wrong
        REMOVE     Sizes,,2.5,,,Wrong
        EXAMINE    Sizes,2.5,Gone
Wrong   TERMINATE  1
Gone    REMOVE     Sizes,,7,,,Absent
        TERMINATE  1
Absent  SAVEVALUE  Members,GT$Sizes
        TERMINATE  1
        START      1
; EXPECT: savevalues.SIZE = 3
; EXPECT: savevalues.MEMBERS = 1
; EXPECT: numeric_groups.SIZES.size = 2
; EXPECT: transaction_groups.SIZES.size = 0
