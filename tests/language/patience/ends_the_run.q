; The run stops at the first of two give-ups at 6, and the next START finds the other still due then.
        GENERATE  ,,,1
        SEIZE     Clerk
        ADVANCE   100
        RELEASE   Clerk
        TERMINATE

        GENERATE  ,,1,2
        SEIZE     Clerk,5,Quit
        RELEASE   Clerk
Quit    TERMINATE 1
        START     1
        START     1
; EXPECT: reports.1.end_time = 6
; EXPECT: reports.1.facilities.CLERK.gave_up = 1
; EXPECT: end_time = 6
; EXPECT: facilities.CLERK.gave_up = 2
