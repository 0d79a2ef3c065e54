; Those that ASSEMBLE destroys leave their group, and can no longer be found.
        GENERATE   ,,,1
        SPLIT      2
        JOIN       Club
        ASSEMBLE   3
        SAVEVALUE  Members,GT$Club
        SAVEVALUE  Found,(QueryXNExist(1)#10+QueryXNExist(2))
        TERMINATE  1
        START      1
; EXPECT: savevalues.MEMBERS = 1
; EXPECT: savevalues.FOUND = 10
