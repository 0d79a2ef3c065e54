        GENERATE   ,,,1
        SAVEVALUE  1,(Catenate("ab",1.5))
        SAVEVALUE  2,(PolyCatenate("a",2,"c"))
        SAVEVALUE  3,(Copies("ab",3))
        SAVEVALUE  4,(Length("queue"))
        SAVEVALUE  5,(Left("queue",3))
        SAVEVALUE  6,(Right("queue",2))
        SAVEVALUE  7,(Substring("queue",2,3))
        SAVEVALUE  8,(Find("ue","queue"))
        SAVEVALUE  9,(Word("  one  two three",2))
        SAVEVALUE  10,(Trim("  a b  "))
        SAVEVALUE  11,(Lowercase("AbC1"))
        SAVEVALUE  12,(Uppercase("AbC1"))
        SAVEVALUE  13,(PolyCatenate(StringCompare("B","a"),StringCompare("a","a"),StringCompare("ab","a")))
        SAVEVALUE  14,(Place("XY","abcde",2))
        SAVEVALUE  15,(Align("XY","abcde",4))
        TERMINATE  1
        START      1
; EXPECT: savevalues.1 = "ab1.5"
; EXPECT: savevalues.2 = "a2c"
; EXPECT: savevalues.3 = "ababab"
; EXPECT: savevalues.4 = 5
; EXPECT: savevalues.5 = "que"
; EXPECT: savevalues.6 = "ue"
; EXPECT: savevalues.7 = "ueu"
; EXPECT: savevalues.8 = 2
; EXPECT: savevalues.9 = "two"
; EXPECT: savevalues.10 = "a b"
; EXPECT: savevalues.11 = "abc1"
; EXPECT: savevalues.12 = "ABC1"
; EXPECT: savevalues.13 = "-101"
; EXPECT: savevalues.14 = "aXYde"
; EXPECT: savevalues.15 = "abXYe"
