; Size = e^t while it is integrated, which is for 2 of the first 5. Set to 1 at 5, it is e again at 6.
Size    EQU        1
Size    INTEGRATE  Size

        GENERATE   ,,1,1
        SAVEVALUE  First,Size
        INTEGRATION Size,OFF
        ADVANCE    3
        SAVEVALUE  Paused,Size
        INTEGRATION Size
        ADVANCE    1
        SAVEVALUE  Second,Size
        PLUS       (Restart())
        INTEGRATION Size,ON
        ADVANCE    1
        SAVEVALUE  Third,Size
        TERMINATE  1
PROCEDURE Restart() Size = 1;
        START      1
; EXPECT: savevalues.FIRST = 2.7183
; EXPECT: savevalues.PAUSED = 2.7183
; EXPECT: savevalues.SECOND = 7.3891
; EXPECT: savevalues.THIRD = 2.7183
