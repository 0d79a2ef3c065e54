; Parameters that are only ever given small whole numbers are kept as integers. They must behave as any other.
Shift   FUNCTION  P1,D2
0,-4/100,6
        GENERATE  ,,,1
        ASSIGN    1,(0-7)
        ASSIGN    2,(P1@5)              ; the remainder takes the dividend's sign: -2
        ASSIGN    3,((P1*3+FN$Shift)@100) ; -21 - 4
        ASSIGN    Half,(P1/2)           ; not whole
        ASSIGN    Copy,P$Half           ; and so neither is this
        ASSIGN    Large,(P1*1e9)        ; past 32 bits
        SPLIT     1,Twin
        TERMINATE
Twin    SAVEVALUE Remainder,P2
        SAVEVALUE Sum,P3
        SAVEVALUE Half,P$Copy
        SAVEVALUE Large,P$Large
        SAVEVALUE Ratio,(P2/P3)
        QUEUE     (0-P2)
        SELECT E  Found,1,3,1,Q
        SAVEVALUE (P$Found+1),P$Found
        TERMINATE 1
        START     1
; EXPECT: savevalues.REMAINDER = -2
; EXPECT: savevalues.SUM = -25
; EXPECT: savevalues.HALF = -3.5
; EXPECT: savevalues.LARGE = -7e9
; EXPECT: savevalues.RATIO = 0.08
; EXPECT: savevalues.3 = 2
; ARGS: run -O0
; EXPECT: savevalues.SUM = -25
; EXPECT: savevalues.3 = 2
