; Each customer has a patience of their own, whether or not they must wait. The first (100) is served from 1 to 11,
; and the second (2) comes at 2 and leaves at 4.
Limits  SEQUENCE  100,2
        GENERATE  1,,,2
        SEIZE     Clerk,FN$Limits,Quit
        ADVANCE   10
        RELEASE   Clerk
        TERMINATE 1
Quit    SAVEVALUE QuitAt,AC1
        TERMINATE 1
        START     2
; EXPECT: savevalues.QUITAT = 4
; EXPECT: end_time = 11
