; Three members of a family want one clerk for 4 each, with a patience of 6. The third gives up at 6; the second is done
; at 8, which completes the assembly.
        GENERATE  ,,,1
        SPLIT     2,Work
Work    SEIZE     Clerk,6,Meet
        ADVANCE   4
        RELEASE   Clerk
Meet    ASSEMBLE  3
        TERMINATE 1
        START     1
; EXPECT: end_time = 8
; EXPECT: facilities.CLERK.gave_up = 1
