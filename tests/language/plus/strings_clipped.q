        GENERATE   ,,,1
        SAVEVALUE  1,(Left("ab",9))
        SAVEVALUE  2,(Right("ab",9))
        SAVEVALUE  3,(Left("ab",0))
        SAVEVALUE  4,(Substring("abc",3,9))
        SAVEVALUE  5,(Substring("abc",7,1))
        SAVEVALUE  6,(Find("x","abc"))
        SAVEVALUE  7,(Word("one",2))
        SAVEVALUE  8,(Copies("ab",0))
        SAVEVALUE  9,(Place("XY","a",4))
        SAVEVALUE  10,(Align("XYZ","abc",2))
        SAVEVALUE  11,(Align("XY","",4))
        SAVEVALUE  12,(Length(1250))
        SAVEVALUE  13,(Right("café",2))
        SAVEVALUE  14,(Trim("  "))
        TERMINATE  1
        START      1
; EXPECT: savevalues.1 = "ab"
; EXPECT: savevalues.2 = "ab"
; EXPECT: savevalues.3 = ""
; EXPECT: savevalues.4 = "c"
; EXPECT: savevalues.5 = ""
; EXPECT: savevalues.6 = 0
; EXPECT: savevalues.7 = ""
; EXPECT: savevalues.8 = ""
; EXPECT: savevalues.9 = "a  XY"
; EXPECT: savevalues.10 = "YZc"
; EXPECT: savevalues.11 = "  XY"
; EXPECT: savevalues.12 = 4
; EXPECT: savevalues.13 = "fé"
; EXPECT: savevalues.14 = ""
