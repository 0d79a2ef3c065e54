; The job is finished at 5 but holds the machine until there is room, at 12, when it is down (10 to 15). The job moves
; on, and the next one starts at 15 and ends at 20.
        FAILURES  Mill,10,5
        GENERATE  ,,,2
        SEIZE     Mill
        ADVANCE   5
        TEST      GE AC1,12
        RELEASE   Mill
        SAVEVALUE Ends+,AC1
        TERMINATE 1
        GENERATE  12,,,1
        TERMINATE
        START     2
; EXPECT: savevalues.ENDS = 32
; EXPECT: facilities.MILL.average_time = 7.5000
