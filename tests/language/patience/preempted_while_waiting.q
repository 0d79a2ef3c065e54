; A job holds Crane and waits for Truck from 1. It loses Crane from 2 to 8, and gives up on Truck at 5 all the same.
; Its next delay cannot start until Crane is back, so it ends at 8 + 3.
        GENERATE  ,,,1
        SEIZE     Truck
        ADVANCE   100
        RELEASE   Truck
        TERMINATE

        GENERATE  1,,,1
        SEIZE     Crane
        SEIZE     Truck,4,Quit
        RELEASE   Truck
Quit    SAVEVALUE QuitAt,AC1
        ADVANCE   3
        RELEASE   Crane
        TERMINATE 1

        GENERATE  2,,,1
        PREEMPT   Crane
        ADVANCE   6
        RETURN    Crane
        TERMINATE
        START     1
; EXPECT: savevalues.QUITAT = 5
; EXPECT: end_time = 11
