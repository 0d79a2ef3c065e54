; Values 1 to 6 against 2: 1 is equal, 5 are not, 4 above, 5 at least, 1 below, 2 at most.
        GENERATE   1
        TEST       E AC1,2,Two
        SAVEVALUE  Equal+,1
Two     TEST       NE AC1,2,Three
        SAVEVALUE  Unequal+,1
Three   TEST       G AC1,2,Four
        SAVEVALUE  Above+,1
Four    TEST       GE AC1,2,Five
        SAVEVALUE  Least+,1
Five    TEST       L AC1,2,Six
        SAVEVALUE  Below+,1
Six     TEST       LE AC1,"2 eggs",Done
        SAVEVALUE  Most+,1
Done    TERMINATE  1
        START      6
; EXPECT: savevalues.EQUAL = 1
; EXPECT: savevalues.UNEQUAL = 5
; EXPECT: savevalues.ABOVE = 4
; EXPECT: savevalues.LEAST = 5
; EXPECT: savevalues.BELOW = 1
; EXPECT: savevalues.MOST = 2
