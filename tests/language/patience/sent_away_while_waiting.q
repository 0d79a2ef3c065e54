; FUNAVAIL sends the waiter away at 5, and DISPLACE the one at the storage. Their patience, due at 11, must lapse:
; both finish a delay of 20 at 25.
Room    STORAGE   1
        GENERATE  ,,,1
        SEIZE     Clerk
        ENTER     Room
        ADVANCE   100
        LEAVE     Room
        RELEASE   Clerk
        TERMINATE

        GENERATE  1,,,1
        SEIZE     Clerk,10,Quit
        RELEASE   Clerk
        TERMINATE

        GENERATE  1,,,1
        SAVEVALUE Waiter,XN1
        ENTER     Room,,10,Quit
        LEAVE     Room
        TERMINATE

        GENERATE  5,,,1
        FUNAVAIL  Clerk,CO,,,,,RE,Away
        DISPLACE  X$Waiter,Away
        TERMINATE

Away    ADVANCE   20
        SAVEVALUE Ends+,AC1
Quit    TERMINATE
        RUN       50
; EXPECT: savevalues.ENDS = 50
; EXPECT: facilities.CLERK.gave_up = 0
; EXPECT: storages.ROOM.gave_up = 0
