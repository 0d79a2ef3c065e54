Grid    MATRIX     ,2,2
Blank   MATRIX     ,1,2
Size    EQU        2 + 3
        INITIAL    X1
        INITIAL    X$Low,-2.5
        INITIAL    X$Text,"a"
        INITIAL    X$Named,Size
        INITIAL    X$Empty,UNSPECIFIED
        INITIAL    LS1
        INITIAL    LS$Off,0
        INITIAL    LS$On,7
        INITIAL    Grid,4
        INITIAL    MX$Grid(2,1),9
        INITIAL    Blank,UNSPECIFIED

        GENERATE   ,,1,1
        TERMINATE  1
        START      1
; EXPECT: savevalues.1 = 1
; EXPECT: savevalues.LOW = -2.5
; EXPECT: savevalues.TEXT = "a"
; EXPECT: savevalues.NAMED = 5
; EXPECT: savevalues.EMPTY = null
; EXPECT: logic_switches.1 = 1
; EXPECT: logic_switches.OFF = 0
; EXPECT: logic_switches.ON = 1
; EXPECT: matrices.GRID.cells.1,2 = 4
; EXPECT: matrices.GRID.cells.2,1 = 9
; EXPECT: matrices.BLANK.cells.1,1 = null
