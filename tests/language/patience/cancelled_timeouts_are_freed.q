; Two million waits end long before their patience. Keeping even a word for each would pass the limit.
        GENERATE  ,,,2
Again   SEIZE     Clerk,1000000000,Quit
        ADVANCE   1
        RELEASE   Clerk
        TRANSFER  ,Again
Quit    TERMINATE
        RUN       2000000
; ARGS: run --max-memory 4MB
; EXPECT: facilities.CLERK.entries = 2000001
; EXPECT: facilities.CLERK.gave_up = 0
