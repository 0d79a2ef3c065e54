; The gap is read anew each time. Successors are made before it doubles: 1, 2, 4, 8.
Gap     EQU        1
Where   EQU        1
PROCEDURE Slower() BEGIN Gap = Gap # 2; Where = Where + 1; END;
        GENERATE   Gap
        SAVEVALUE  Where,AC1
        PLUS       (Slower())
        TERMINATE  1
        START      4,NP
        SHOW       PolyCatenate(X1,X2,X3,X4)
; STDOUT: 1248
