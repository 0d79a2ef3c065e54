; The second does the first's TRANSFER BOTH and gets the other desk; the third waits until 5.
        GENERATE   ,,,1
Choose  TRANSFER   BOTH,One,Two
One     SEIZE      1
        ADVANCE    5
        RELEASE    1
        TERMINATE  1
Two     SEIZE      2
        ADVANCE    5
        RELEASE    2
        TERMINATE  1
        GENERATE   1,,,2
        EXECUTE    Choose
        TERMINATE
        START      3
; EXPECT: end_time = 10
; EXPECT: facilities.1.entries = 2
; EXPECT: facilities.2.entries = 1
; EXPECT: blocks.12.entries = 2
; EXPECT: blocks.13.entries = 0
