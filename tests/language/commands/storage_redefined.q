; Four want a unit for 10 from time 0. At 2 the capacity grows from 1 to 3, and at 3 it shrinks to 2, so the last enters
; only at 12.
Room    STORAGE    1
        GENERATE   ,,,4
        ENTER      Room
        SAVEVALUE  Entered+,AC1
        ADVANCE    10
        LEAVE      Room
        TERMINATE
        RUN        2,NP
Room    STORAGE    3
        RUN        1,NP
Room    STORAGE    2
        RUN        27
; EXPECT: savevalues.ENTERED = 16
; EXPECT: storages.ROOM.entries = 4
; EXPECT: storages.ROOM.max = 3
; EXPECT: storages.ROOM.capacity = 2
