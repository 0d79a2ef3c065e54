; Every use takes the next value, wherever it is. Arrivals are at 2, 2 and 7, and then the GENERATE stops.
Gaps    SEQUENCE  2,0,5
Digits  SEQUENCE  1,2,3,4,5,-6.5
        GENERATE  FN$Gaps
        SAVEVALUE Times+,AC1
        SAVEVALUE Odd+,FN$Digits
        SAVEVALUE Even+,FN$Digits
        TERMINATE
        RUN       100
; EXPECT: blocks.1.entries = 3
; EXPECT: savevalues.TIMES = 11
; EXPECT: savevalues.ODD = 9
; EXPECT: savevalues.EVEN = -0.5
