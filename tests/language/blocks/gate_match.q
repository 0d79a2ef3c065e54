; The parent waits in the MATCH from 3. Its copy sees that at 3 and matches at 5; a stranger never sees it.
        GENERATE   ,,,1
        SPLIT      1,Copy
        SPLIT      1,Watch
        ADVANCE    3
Here    MATCH      There
        TERMINATE
Copy    GATE       M Here
        SAVEVALUE  Seen,AC1
        SAVEVALUE  Flag,MB$Here
        ADVANCE    2
There   MATCH      Here
        TERMINATE
Watch   ADVANCE    4
        GATE       NM Here
        SAVEVALUE  Gone,AC1
        TERMINATE

        GENERATE   ,,4,1
        GATE       M Here,Other
        TERMINATE
Other   SAVEVALUE  Stranger,(MB$Here+10)
        TERMINATE
        RUN        10
; EXPECT: savevalues.SEEN = 3
; EXPECT: savevalues.FLAG = 1
; EXPECT: savevalues.GONE = 5
; EXPECT: savevalues.STRANGER = 10
