; A and D are evaluated for each transaction. The successor is made as one enters, before it doubles Gap, so the
; intervals are 1, 1, 2, 4: times 1, 2, 4, 8. The function multiplies: 5 x 3 = 15, 30, 45.
        INITIAL    X$Gap,1
        INITIAL    X$Most,2
Triple  FUNCTION   AC1,D1
0,3
        GENERATE   X$Gap,,,X$Most
        SAVEVALUE  Gap,(X$Gap#2)
        SAVEVALUE  Most,4
        SAVEVALUE  Times+,AC1
        TERMINATE
        GENERATE   5,FN$Triple
        SAVEVALUE  Scaled+,AC1
        TERMINATE
        RUN        50
; EXPECT: savevalues.TIMES = 15
; EXPECT: savevalues.SCALED = 90
