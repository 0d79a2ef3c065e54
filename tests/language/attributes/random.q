; A whole number from 0 to 999: mean 499.5, deviation 288.7, and 0 and 999 each once in a thousand.
Draws   TABLE      RN3,0,998,3
        GENERATE   1
        TABULATE   Draws
        TERMINATE  1
        START      100000
; EXPECT: tables.DRAWS.mean = 499.5 +- 4
; EXPECT: tables.DRAWS.stddev = 288.7 +- 1%
; EXPECT: tables.DRAWS.classes.1.frequency = 100 +- 40
; EXPECT: tables.DRAWS.classes.3.frequency = 100 +- 40
