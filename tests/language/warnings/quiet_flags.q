; A parameter says who took the crane. Then a chain of tests covers every kind, so its last exit is never taken.
Kind    FUNCTION  RN1,D2
.5,1/1,2
        GENERATE  10
        ASSIGN    Heavy,FN$Kind
        TEST E    P$Heavy,1,Work
        SEIZE     Crane
Work    ADVANCE   3
        TEST E    P$Heavy,1,Weigh
        RELEASE   Crane
Weigh   SEIZE     Scales
        TEST E    P$Heavy,1,Light
        RELEASE   Scales
        TERMINATE 1
Light   TEST E    P$Heavy,2,Done
        RELEASE   Scales
Done    TERMINATE 1
        START     10
; ARGS: check
; EXIT: 0
