; At time 7 the two diners wait for each other, but one will give up.
        GENERATE  5
        SEIZE     Fork
        ADVANCE   1
        SEIZE     Knife,3,Quit
        RELEASE   Knife
Quit    RELEASE   Fork
        TERMINATE
        GENERATE  5
        SEIZE     Knife
        ADVANCE   1
        SEIZE     Fork
        RELEASE   Fork
        RELEASE   Knife
        TERMINATE
        RUN       7
; ARGS: run -O0
; EXPECT: facilities.FORK.delay = 1
; EXPECT: facilities.KNIFE.delay = 1
