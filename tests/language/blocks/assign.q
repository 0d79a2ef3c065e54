Twice   FUNCTION   P1,C2
0,0/100,200

        GENERATE   ,,,1
        ASSIGN     1,5
        ASSIGN     1+,2.5
        ASSIGN     1-,0.5                       ; 7
        ASSIGN     Fresh+,4                     ; a missing parameter starts at 0
        ASSIGN     Owed-,4
        ASSIGN     2,3,Twice                    ; 3 x 14
        ASSIGN     2+,1,Twice                   ; 42 + 14
        ASSIGN     P1,"seventh"                 ; parameter 7
        ASSIGN     3,P1
        INDEX      3,0.5                        ; P1 = 7 + 0.5
        SAVEVALUE  First,P1
        SAVEVALUE  Second,P2
        SAVEVALUE  Third,P3
        SAVEVALUE  Fresh,P$Fresh
        SAVEVALUE  Owed,P$Owed
        SAVEVALUE  Text,P7
        TERMINATE  1
        START      1
; EXPECT: savevalues.FIRST = 7.5
; EXPECT: savevalues.SECOND = 56
; EXPECT: savevalues.THIRD = 7
; EXPECT: savevalues.FRESH = 4
; EXPECT: savevalues.OWED = -4
; EXPECT: savevalues.TEXT = "seventh"
