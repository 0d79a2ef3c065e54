; Waits of 2.5, 0, 0 and 4 x 1.5 make 8.5. A spread is uniform: 10 +- 6 has deviation 12 / sqrt(12) = 3.464, and
; a function in parentheses is a spread: 10 +- 1.5 has deviation 0.866.
Half    FUNCTION   AC1,D1
0,1.5
Wide    TABLE      M1,4,12,3
Narrow  TABLE      M1,8.5,3,3

        GENERATE   ,,,1
        ADVANCE    2.5
        ADVANCE
        ADVANCE    0
        ADVANCE    4,FN$Half
        SAVEVALUE  Done,AC1
        TERMINATE
        GENERATE   1
        ADVANCE    10,6
        TABULATE   Wide
        MARK
        ADVANCE    10,(FN$Half)
        TABULATE   Narrow
        TERMINATE  1
        START      20000
; EXPECT: savevalues.DONE = 8.5
; EXPECT: tables.WIDE.mean = 10 +- 0.1
; EXPECT: tables.WIDE.stddev = 3.464 +- 2%
; EXPECT: tables.NARROW.stddev = 0.866 +- 2%
; EXPECT: tables.WIDE.classes.1.low = 4
; EXPECT: tables.WIDE.classes.2 absent
