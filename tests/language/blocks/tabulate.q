; Values 5, 10, 15, 20, 25 with weights 1, 2, 3, 4, 5: n = 15, sum 275, squares 5625, variance 41.667.
; The classes are up to 5, to 10, to 15, and the rest; a limit belongs to the class below it.
Times   TABLE      AC1,5,5,4
        GENERATE   5
        TABULATE   Times,(AC1/5+0.5)
        TABULATE   Times,0
        TERMINATE  1
        START      5
; EXPECT: tables.TIMES.entries = 15
; EXPECT: tables.TIMES.mean = 18.3333
; EXPECT: tables.TIMES.stddev = 6.4550
; EXPECT: tables.TIMES.classes.1.frequency = 1
; EXPECT: tables.TIMES.classes.2.frequency = 2
; EXPECT: tables.TIMES.classes.3.frequency = 3
; EXPECT: tables.TIMES.classes.4.frequency = 9
; EXPECT: tables.TIMES.classes.4.high = null
