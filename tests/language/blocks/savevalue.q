Grid    MATRIX     ,2,3
Cube    MATRIX     ,2,2,2

        GENERATE   ,,,1
        SAVEVALUE  1,10
        SAVEVALUE  1+,2.5
        SAVEVALUE  1-,0.25
        SAVEVALUE  Below-,3
        SAVEVALUE  2.9,"two"                    ; the number is truncated
        SAVEVALUE  Text,"12 eggs"
        SAVEVALUE  Text+,1                      ; a string counts as its leading number
        MSAVEVALUE Grid,2,3,8
        MSAVEVALUE Grid+,2,3,2
        MSAVEVALUE Grid-,1,2,4
        MSAVEVALUE Grid,1,1,"corner"
        MSAVEVALUE Cube,2,1,MX$Grid(2,3)        ; the third index is 1
        TERMINATE  1
        START      1
; EXPECT: savevalues.1 = 12.25
; EXPECT: savevalues.BELOW = -3
; EXPECT: savevalues.2 = "two"
; EXPECT: savevalues.TEXT = 13
; EXPECT: matrices.GRID.cells.2,3 = 10
; EXPECT: matrices.GRID.cells.1,2 = -4
; EXPECT: matrices.GRID.cells.1,1 = "corner"
; EXPECT: matrices.CUBE.cells.2,1,1 = 10
; EXPECT: matrices.GRID.cells.2,2 absent
