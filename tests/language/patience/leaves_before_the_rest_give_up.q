; Both run out of patience at 5. The first frees Desk as it leaves, so the second is served after all.
        GENERATE  ,,,1
        SEIZE     Clerk
        ADVANCE   100
        RELEASE   Clerk
        TERMINATE

        GENERATE  1,,,1
        SEIZE     Desk
        SEIZE     Clerk,4,Out
        RELEASE   Clerk
Out     RELEASE   Desk
        TERMINATE

        GENERATE  2,,,1
        SEIZE     Desk,3,Quit
        RELEASE   Desk
Quit    TERMINATE
        RUN       10
; EXPECT: facilities.CLERK.gave_up = 1
; EXPECT: facilities.DESK.gave_up = 0
; EXPECT: facilities.DESK.entries = 2
