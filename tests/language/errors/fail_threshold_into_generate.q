Level   EQU        0
Level   INTEGRATE  1,5,Source
Source  GENERATE   10
        TERMINATE  1
        START      3
; EXIT: 3
