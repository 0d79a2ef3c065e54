        GENERATE   ,,,1
        LOGIC      S Lamp
        LOGIC      S Lamp
        LOGIC      S 2
        LOGIC      R 2
        LOGIC      I 3
        LOGIC      I 4
        LOGIC      I 4
        SAVEVALUE  Digits,(LS$Lamp#1000+LS2#100+LS3#10+LS4)
        TERMINATE  1
        START      1
; EXPECT: savevalues.DIGITS = 1010
; EXPECT: logic_switches.LAMP = 1
; EXPECT: logic_switches.2 = 0
; EXPECT: logic_switches.3 = 1
