Level   EQU        1
Level   INTEGRATE  Level^2

        GENERATE   ,,3,1
        TERMINATE  1
        START      1
; EXIT: 3
