; Parameter 1 was 3, so the parent gets 4 and the copies 5, 6, 7, and they move in that order. All four share the
; priority, mark time, assembly set and parameters.
        GENERATE   ,,2,1,3
        ASSIGN     1,3
        ASSIGN     Name,"kit"
        ADVANCE    4
        SPLIT      0
        SPLIT      3,,1
        SAVEVALUE  Order,(X$Order#10+P1)
        SAVEVALUE  Numbers,(X$Numbers#10+XN1)
        SAVEVALUE  Ranks+,PR
        SAVEVALUE  Ages+,M1
        SAVEVALUE  Sets+,A1
        SAVEVALUE  Text,P$Name
        TERMINATE  1
        START      4
; EXPECT: savevalues.ORDER = 4567
; EXPECT: savevalues.NUMBERS = 1234
; EXPECT: savevalues.RANKS = 12
; EXPECT: savevalues.AGES = 16
; EXPECT: savevalues.SETS = 4
; EXPECT: savevalues.TEXT = "kit"
; EXPECT: blocks.6.entries = 1
; EXPECT: blocks.7.entries = 4
