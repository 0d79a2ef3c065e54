; Each jump lands on the next digit: by a function plus 1, a parameter, a subroutine called twice, and an expression.
Route   FUNCTION   P1,D2
1,Last/2,Base

        GENERATE   ,,,1
        ASSIGN     1,2
Base    TRANSFER   FN,Route,1
        SAVEVALUE  Order,(X$Order#10+1)
        ASSIGN     Place,Second
        TRANSFER   P,Place
Routine SAVEVALUE  Order,(X$Order#10+2)
        TRANSFER   P,Home,1
Second  TRANSFER   SBR,Routine,Home
        SAVEVALUE  Order,(X$Order#10+3)
        TRANSFER   SBR,Routine,Home
        ASSIGN     Place,Last
        TRANSFER   ,P$Place
Done    SAVEVALUE  Order,(X$Order#10+4)
        TERMINATE  1
Last    TRANSFER   ,(Last-2)
        START      1
; EXPECT: savevalues.ORDER = 12324
