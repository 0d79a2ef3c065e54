; The second request finds the server busy and is lost, so the third must not get its work: (10 + 3) / 2. A copy has its
; parent's row, which can be read twice. The bad cell of the fourth row is never read.
Gap     SEQUENCE   "own_row.csv","gap"
Work    SEQUENCE   "./own_row.csv","work"
        GENERATE   FN$Gap
        SEIZE      Server,0,Lost
        SPLIT      1,Copy
        ADVANCE    FN$Work
        RELEASE    Server
Lost    TERMINATE
Copy    SAVEVALUE  Twice+,(FN$Work+FN$Work)
        TERMINATE
        RUN        100
        CLEAR
        RUN        100
; EXPECT: reports.1.facilities.SERVER.average_time = 6.5
; EXPECT: facilities.SERVER.average_time = 6.5
; EXPECT: savevalues.TWICE = 26
