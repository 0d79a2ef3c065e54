; The first START waits 1 + 2 + 3 = 6 after birth at 1; the second, born at 100, waits 10 + 20 + 30.
Base    EQU        1
Extra   VARIABLE   2
More    FUNCTION   AC1,D1
0,3
Ages    TABLE      M1,0,1,2
Grid    MATRIX     ,1,1
        GENERATE   99,,1
        ADVANCE    (Base+V$Extra+FN$More)
        TABULATE   Ages
        MSAVEVALUE Grid+,1,1,1
        TERMINATE  1
        START      1
Base    EQU        Base#10
Extra   FVARIABLE  20
More    FUNCTION   AC1,C2
0,0/200,60
Ages    TABLE      (M1/2),0,1,2
Grid    MATRIX     ,2,2
        START      1
; EXPECT: reports.1.end_time = 7
; EXPECT: end_time = 160
; EXPECT: tables.AGES.entries = 1
; EXPECT: tables.AGES.mean = 30
; EXPECT: matrices.GRID.cells.1,1 = 1
; EXPECT: matrices.GRID.dimensions.1 = 2
