Line    FUNCTION   P1,C4
0,10/2,20/2,50
6,10
Stair   FUNCTION   P1,D3
1,5/2.5,6/4,7
Choice  FUNCTION   P1,E3
1,FN$Stair/3,(P1#100)/9,(1/(P1-3))
List    FUNCTION   P1,L3
1,11/2,-2.5/3,33
Menu    FUNCTION   (P1-1),M2
1,P1/2,FN$List

        GENERATE   ,,,1
        ASSIGN     1,-1
        SAVEVALUE  Below,(FN$Line+FN$Stair)     ; 10 + 5
        ASSIGN     1,1
        SAVEVALUE  One,(PolyCatenate(FN$Line," ",FN$Stair," ",FN$Choice," ",FN$List))
        ASSIGN     1,2.5
        SAVEVALUE  Between,(PolyCatenate(FN$Line," ",FN$Stair," ",FN$Choice," ",FN$List," ",FN$Menu))
        ASSIGN     1,3                          ; the last value of Choice would divide by zero
        SAVEVALUE  Three,(PolyCatenate(FN$Line," ",FN$Stair," ",FN$Choice," ",FN$List," ",FN$Menu))
        ASSIGN     1,13
        SAVEVALUE  Above,(FN$Line+FN$Stair+FN$Choice) ; 10 + 7 + 0.1
        TERMINATE  1
        START      1
; EXPECT: savevalues.BELOW = 15
; EXPECT: savevalues.ONE = "15 5 5 11"
; EXPECT: savevalues.BETWEEN = "45 6 250 -2.5 2.5"
; EXPECT: savevalues.THREE = "40 7 300 33 33"
; EXPECT: savevalues.ABOVE = 17.1
