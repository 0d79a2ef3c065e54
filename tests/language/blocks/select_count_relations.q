; Savevalues 1 to 5 are 4, 9, 2, 9, 2.
        INITIAL    X1,4
        INITIAL    X2,9
        INITIAL    X3,2
        INITIAL    X4,9
        INITIAL    X5,2

        GENERATE   ,,,1
        SELECT     E 1,1,5,2,X
        SELECT     NE 2,1,5,4,X
        SELECT     G 3,3,5,4,X
        SELECT     GE 4,1,5,4,X
        SELECT     L 5,1,5,4,X
        SELECT     LE 6,4,5,4,X
        SELECT     MIN 7,1,5,,X
        SELECT     MAX 8,1,5,,X
        SAVEVALUE  Chosen,(PolyCatenate(P1,P2,P3,P4,P5,P6,P7,P8))
        SELECT     MAX Which,1,8,,P             ; the largest of those parameters is the sixth
        SAVEVALUE  Largest,P$Which
        COUNT      E 1,1,5,2,X
        COUNT      NE 2,1,5,4,X
        COUNT      G 3,1,5,4,X
        COUNT      GE 4,1,5,4,X
        COUNT      L 5,1,5,2,X
        COUNT      LE 6,1,5,9,X
        COUNT      MIN 7,1,5,,X
        COUNT      MAX 8,1,3,,X
        SAVEVALUE  Counted,(PolyCatenate(P1,P2,P3,P4,P5,P6,P7,P8))
        SELECT     G 1,1,5,9,X,None
        TERMINATE  1
None    SAVEVALUE  Kept,P1
        SELECT     G 1,1,5,9,X
        SAVEVALUE  Zeroed,P1
        TERMINATE  1
        START      1
; EXPECT: savevalues.CHOSEN = "32413532"
; EXPECT: savevalues.LARGEST = 6
; EXPECT: savevalues.COUNTED = "24230521"
; EXPECT: savevalues.KEPT = 2
; EXPECT: savevalues.ZEROED = 0
