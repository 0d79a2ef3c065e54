; Means: 0.2 x 1 + 0.5 x 2 + 0.3 x 10 = 4.2; 0.5 x 5 + 0.5 x 20 = 12.5; 0.5 x 1 + 0.5 x 2 = 1.5 where the points stop
; short of 1; and 0.25 x 4.2 + 0.75 x 8 = 7.05.
Steps   FUNCTION   RN1,D3
.2,1/.7,2/1,10
Ramp    FUNCTION   RN2,C3
0,0/.5,10/1,30
Short   FUNCTION   RN2,C2
0,0/.5,2
Mix     FUNCTION   RN1,E2
.25,FN$Steps/1,(4+4)
First   TABLE      FN$Steps,1,1,3
Second  TABLE      FN$Ramp,1,1,3
Third   TABLE      FN$Short,1,1,3
Fourth  TABLE      FN$Mix,1,1,3
        GENERATE   1
        TABULATE   First
        TABULATE   Second
        TABULATE   Third
        TABULATE   Fourth
        TERMINATE  1
        START      100000
; EXPECT: tables.FIRST.mean = 4.2 +- 1.5%
; EXPECT: tables.SECOND.mean = 12.5 +- 1%
; EXPECT: tables.THIRD.mean = 1.5 +- 1%
; EXPECT: tables.FOURTH.mean = 7.05 +- 1%
; ARGS: run --rng world
; EXPECT: tables.FIRST.mean = 4.2 +- 1.5%
; EXPECT: tables.SECOND.mean = 12.5 +- 1%
; EXPECT: tables.THIRD.mean = 1.5 +- 1%
; EXPECT: tables.FOURTH.mean = 7.05 +- 1%
