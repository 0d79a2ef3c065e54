; Nobody is ever served. Customers come at 10, 20, ... and give up 15 later, at 25, 35, ...
        GENERATE  ,,,1
        SEIZE     Clerk
        ADVANCE   1000
        RELEASE   Clerk
        TERMINATE

        GENERATE  10
        SEIZE     Clerk,15,Quit
        RELEASE   Clerk
Quit    TERMINATE

        RUN       42                        ; 25, 35
        RESET
        RUN       30                        ; 45, 55, 65
        CLEAR
        RUN       100                       ; 25 to 95, and none from before
; EXPECT: reports.1.facilities.CLERK.gave_up = 2
; EXPECT: reports.2.facilities.CLERK.gave_up = 3
; EXPECT: reports.3.facilities.CLERK.gave_up = 8
; EXPECT: reports.3.facilities.CLERK.delay = 2
