; The first holds both resources from 1 to 11. Two more come at 2, and a patience of 9 ends at 11: they are served.
Limit   EQU       9
Room    STORAGE   1
        GENERATE  1,,,1
        SEIZE     Clerk
        ENTER     Room
        ADVANCE   5
        ADVANCE   5                         ; scheduled after the patience was
        RELEASE   Clerk
        LEAVE     Room
        TERMINATE

        GENERATE  2,,,1,5
        SEIZE     Clerk,Limit,Quit
        ADVANCE   1
        RELEASE   Clerk
        TERMINATE

        GENERATE  2,,,1,5
        ENTER     Room,,Limit,Quit
        ADVANCE   1
        LEAVE     Room
Quit    TERMINATE
        RUN       20
; EXPECT: facilities.CLERK.entries = 2
; EXPECT: facilities.CLERK.gave_up = 0
; EXPECT: storages.ROOM.entries = 2
; EXPECT: storages.ROOM.gave_up = 0
; ARGS: run --set Limit=8.5
; EXPECT: facilities.CLERK.entries = 1
; EXPECT: facilities.CLERK.gave_up = 1
; EXPECT: storages.ROOM.entries = 1
; EXPECT: storages.ROOM.gave_up = 1
; STDOUT: PATIENCE AT FACILITY ENTRIES GAVE UP
; STDOUT: CLERK 1 1
; STDOUT: PATIENCE AT STORAGE ENTRIES GAVE UP
; STDOUT: ROOM 1 1
; ARGS: run --rng world
; EXPECT: facilities.CLERK.gave_up = 0
; EXPECT: storages.ROOM.gave_up = 0
; ARGS: run --sweep Limit=0,8,9 --replications 2
; EXPECT: scenarios.1.metrics.facilities.CLERK.gave_up.mean = 1
; EXPECT: scenarios.2.metrics.storages.ROOM.gave_up.mean = 1
; EXPECT: scenarios.3.metrics.storages.ROOM.gave_up.mean = 0
