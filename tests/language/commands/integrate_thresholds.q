; The level rises from 5 at 2 a unit to 9 at time 2, falls at 4 to 1 at time 4, and so on, with a period of 6. A
; threshold that was just reached is not crossed again by turning back.
Level   EQU        5
        INITIAL    X$Rate,2
Top     EQU        9
Level   INTEGRATE  X$Rate,Top,Full,1,Low
Full    SAVEVALUE  Rate,-4
        SAVEVALUE  Filled+,AC1
        TERMINATE  1
Low     SAVEVALUE  Rate,2
        SAVEVALUE  Drained+,AC1
        TERMINATE  1
        START      4
; EXPECT: savevalues.FILLED = 10.0000
; EXPECT: savevalues.DRAINED = 14.0000
