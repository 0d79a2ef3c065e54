; Born at 2, noted at 5, marked at 9, read at 14.
        GENERATE   ,,2,1
        ADVANCE    3
        MARK       Since
        SAVEVALUE  Before,M1
        ADVANCE    4
        MARK
        ADVANCE    5
        SAVEVALUE  After,M1
        SAVEVALUE  Noted,P$Since
        SAVEVALUE  Gone,MP$Since
        TERMINATE  1
        START      1
; EXPECT: savevalues.BEFORE = 3
; EXPECT: savevalues.AFTER = 5
; EXPECT: savevalues.NOTED = 5
; EXPECT: savevalues.GONE = 9
