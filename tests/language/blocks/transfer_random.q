; Of 20,000: a quarter, 100 thousandths, 2 thousandths, a computed half, and a third each. Bounds are 4 deviations.
        INITIAL    X$Share,0.5
        GENERATE   1
        TRANSFER   .25,,Two
        SAVEVALUE  Most+,1
Two     TRANSFER   100,Three,Tenth
Tenth   SAVEVALUE  Tenths+,1
Three   TRANSFER   2,,Four
        SAVEVALUE  Nearly+,1
Four    TRANSFER   X$Share,,Five
        SAVEVALUE  Half+,1
Five    TRANSFER   0,,Never
        TRANSFER   PICK,First,Last
First   TERMINATE  1
        TERMINATE  1
Last    TERMINATE  1
Never   TERMINATE  1
        START      20000
; EXPECT: savevalues.MOST = 15000 +- 250
; EXPECT: savevalues.TENTHS = 2000 +- 170
; EXPECT: savevalues.NEARLY = 19960 +- 26
; EXPECT: savevalues.HALF = 10000 +- 290
; EXPECT: blocks.12.entries = 6667 +- 270
; EXPECT: blocks.13.entries = 6667 +- 270
; EXPECT: blocks.14.entries = 6667 +- 270
; EXPECT: blocks.15.entries = 0
