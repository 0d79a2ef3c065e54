; Tests that pair up: through a second parameter, through a range, through a setting, and through a look-ahead.
Beds    STORAGE   5
Kind    FUNCTION  RN1,D3
.2,1/.5,2/1,3
        INITIAL   X$Mode,1
        GENERATE  10
        ASSIGN    Kind,FN$Kind
        ASSIGN    Stays,(P$Kind<3)
        TEST LE   P$Kind,2,Seen
        ENTER     Beds
Seen    ADVANCE   3
        TEST E    P$Stays,1,Weigh
        LEAVE     Beds
Weigh   ASSIGN    Weight,(Exponential(1,0,50))
        TEST G    P$Weight,80,Lift
        SEIZE     Hoist
Lift    TEST LE   P$Weight,80,Heavy
        TERMINATE 1
Heavy   RELEASE   Hoist
        TERMINATE 1

        GENERATE  10
        ASSIGN    Got,0
        TEST E    X$Mode,1,Ask
        ASSIGN    Got,1
Ask     TEST E    X$Mode,1,Use
        SEIZE     Tool
Use     TEST E    P$Got,1,Done
        RELEASE   Tool
Done    TERMINATE

        GENERATE  10
        ASSIGN    Kind,FN$Kind
        TRANSFER  BOTH,,Other
        TEST E    P$Kind,1
        TERMINATE
Other   SEIZE     Saw
        TEST NE   P$Kind,1,Done
        RELEASE   Saw
        TERMINATE
        START     10
; ARGS: check
; EXIT: 0
