; Jobs 1 and 2 wait for each other from time 4. But job 3 has the other bench until 102, and then job 2 gets it.
Benches STORAGE   2
        GENERATE  ,,1,1
        ENTER     Benches
        ADVANCE   3
        SEIZE     Crane
        RELEASE   Crane
        LEAVE     Benches
        TERMINATE
        GENERATE  ,,3,1
        SEIZE     Crane
        ADVANCE   1
        ENTER     Benches
        LEAVE     Benches
        RELEASE   Crane
        TERMINATE
        GENERATE  ,,2,1
        ENTER     Benches
        ADVANCE   100
        LEAVE     Benches
        TERMINATE
        RUN       50
        RUN       60
; ARGS: run -O0
; EXPECT: storages.BENCHES.entries = 3
; EXPECT: facilities.CRANE.entries = 2
