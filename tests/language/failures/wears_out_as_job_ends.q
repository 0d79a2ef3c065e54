; Jobs of 5 come at 10, 20, 30. The second uses up the uptime as it ends, at 25. The repair is over by 28,
; so the third is not held up and ends at 35.
        FAILURES  Mill,10,3,BUSY
        GENERATE  10
        SEIZE     Mill
        ADVANCE   5
        RELEASE   Mill
        SAVEVALUE Ends+,AC1
        TERMINATE 1
        START     3
; EXPECT: savevalues.ENDS = 75
; EXPECT: facilities.MILL.failures = 1
; EXPECT: facilities.MILL.availability = 0.91429
