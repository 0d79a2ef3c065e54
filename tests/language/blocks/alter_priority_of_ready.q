; The last of three ready members is raised above the active one, and so moves before its next block.
        GENERATE   ,,,1
        SPLIT      3,Member,Serial
        BUFFER
        LOGIC      S Door
        ALTER      Club,1,PR,5,Serial,4
        SAVEVALUE  Order,(X$Order#10+1)
        TERMINATE
Member  JOIN       Club
        GATE       LS Door
        SAVEVALUE  Order,(X$Order#10+P$Serial)
        TERMINATE
        RUN        1
; EXPECT: savevalues.ORDER = 4123
