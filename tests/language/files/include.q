; Born at 1 and served twice for 3.
Service EQU        3

        GENERATE   ,,1,1
        INCLUDE    "parts/server.inc"
        INCLUDE    "parts\SERVER.INC"
        TERMINATE  1
        START      1
; EXPECT: end_time = 7
; EXPECT: facilities.DESK.entries = 2
; EXPECT: blocks.3.line = 1
