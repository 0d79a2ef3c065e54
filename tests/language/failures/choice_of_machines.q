; Mill is down from 10 to 15, so TRANSFER BOTH sends the job of 11 to Lathe. The job of 12 finds neither free, and takes
; Mill as soon as it is repaired.
        FAILURES  Mill,10,5
        GENERATE  1,,11,2
        TRANSFER  BOTH,One,Two
One     SEIZE     Mill
        SAVEVALUE AtMill,AC1
        RELEASE   Mill
        TERMINATE 1
Two     SEIZE     Lathe
        ADVANCE   9
        RELEASE   Lathe
        TERMINATE 1
        START     2
; EXPECT: savevalues.ATMILL = 15
; EXPECT: end_time = 20
