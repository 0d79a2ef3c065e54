        GENERATE   ,,,1
        SAVEVALUE  1,(2+3#4)
        SAVEVALUE  2,(7@2#3)                    ; 7 @ 6
        SAVEVALUE  3,(1+7@4)
        SAVEVALUE  4,(2^3^2)
        SAVEVALUE  5,(-2^2)                     ; the sign binds first
        SAVEVALUE  6,(10-3-2)
        SAVEVALUE  7,(1/8)
        SAVEVALUE  8,(7.9\2.9)
        SAVEVALUE  9,(-7\2)
        SAVEVALUE  10,(7.9@2.9)
        SAVEVALUE  11,(12/2#3)
        SAVEVALUE  12,(2#3^2)
        SAVEVALUE  13,(2^-1)
        SAVEVALUE  14,(2147483647+1)
        SAVEVALUE  15,(2E-3+.5)
        SAVEVALUE  16,(4 * 5)
        SAVEVALUE  17,(100000#100000)
        SAVEVALUE  18,(-7@3)
        SAVEVALUE  19,(3--2)
        TERMINATE  1
        START      1
; EXPECT: savevalues.1 = 14
; EXPECT: savevalues.2 = 1
; EXPECT: savevalues.3 = 4
; EXPECT: savevalues.4 = 512
; EXPECT: savevalues.5 = 4
; EXPECT: savevalues.6 = 5
; EXPECT: savevalues.7 = 0.125
; EXPECT: savevalues.8 = 3
; EXPECT: savevalues.9 = -3
; EXPECT: savevalues.10 = 1
; EXPECT: savevalues.11 = 18
; EXPECT: savevalues.12 = 18
; EXPECT: savevalues.13 = 0.5
; EXPECT: savevalues.14 = 2147483648
; EXPECT: savevalues.15 = 0.502
; EXPECT: savevalues.16 = 20
; EXPECT: savevalues.17 = 10000000000
; EXPECT: savevalues.18 = -1
; EXPECT: savevalues.19 = 5
