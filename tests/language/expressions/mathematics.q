        GENERATE   ,,,1
        SAVEVALUE  1,(ABS(-2.5))
        SAVEVALUE  2,(4#ATN(1))
        SAVEVALUE  3,(COS(1))
        SAVEVALUE  4,(EXP(1))
        SAVEVALUE  5,(INT(-2.7))
        SAVEVALUE  6,(LOG(10))
        SAVEVALUE  7,(SIN(1))
        SAVEVALUE  8,(SQR(2))
        SAVEVALUE  9,(tan(1))
        SAVEVALUE  10,(Sqr("16"))
        TERMINATE  1
        START      1
; EXPECT: savevalues.1 = 2.5
; EXPECT: savevalues.2 = 3.14159265
; EXPECT: savevalues.3 = 0.54030231
; EXPECT: savevalues.4 = 2.71828183
; EXPECT: savevalues.5 = -2
; EXPECT: savevalues.6 = 2.30258509
; EXPECT: savevalues.7 = 0.84147098
; EXPECT: savevalues.8 = 1.41421356
; EXPECT: savevalues.9 = 1.55740772
; EXPECT: savevalues.10 = 4
