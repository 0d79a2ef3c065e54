; Tags of members 1 to 4: all 1; the first two 2; those born after 3, 7; the earliest 5. Member 3 gets priority 9.
        GENERATE   1,,,4
        ASSIGN     Born,AC1
        JOIN       Club
        ADVANCE    20
        SAVEVALUE  Order,(X$Order#10+P$Tag)
        SAVEVALUE  Ranks,(X$Ranks#10+PR)
        TERMINATE

        GENERATE   ,,5,1
        ASSIGN     Tag,7
        ALTER      Club,ALL,Tag,1
        ALTER      Club,2,Tag,2
        ALTER      G Club,,Tag,P$Tag,Born,3
        ALTER      MIN Club,ALL,Tag,5,Born
        ALTER      Club,2,PR,9,Born,3,Few
        TERMINATE
Few     ALTER      Club,ALL,Tag,0,PR,4,None
        TERMINATE
None    SAVEVALUE  Exits,2
        TERMINATE
        RUN        30
; EXPECT: savevalues.ORDER = 5217
; EXPECT: savevalues.RANKS = 90
; EXPECT: savevalues.EXITS = 2
