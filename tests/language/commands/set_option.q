; A name that is computed from the one set follows it.
Gap     EQU        2
Double  EQU        Gap#2
Room    STORAGE    Gap
        GENERATE   Double
        ENTER      Room,Gap
        LEAVE      Room,Gap
        TERMINATE  1
        START      Gap
; EXPECT: end_time = 8
; ARGS: run --set gap=3
; EXPECT: end_time = 18
; EXPECT: storages.ROOM.capacity = 3
