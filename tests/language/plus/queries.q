        GENERATE   ,,2,1,4
        ASSIGN     Load,"coal"
        ASSIGN     3,1.5
        ADOPT      9
        ADVANCE    10
        TERMINATE

        GENERATE   ,,5,1
        SAVEVALUE  Exists,(QueryXNExist(1)#10+QueryXNExist(3))
        SAVEVALUE  Named,(QueryXNParameter(1,Load))
        SAVEVALUE  Numbered,(QueryXNParameter(1,3))
        SAVEVALUE  Set,(QueryXNAssemblySet(1))
        SAVEVALUE  Rank,(QueryXNPriority(1))
        SAVEVALUE  Marked,(QueryXNM1(1))
        TERMINATE  1
        START      1
; EXPECT: savevalues.EXISTS = 10
; EXPECT: savevalues.NAMED = "coal"
; EXPECT: savevalues.NUMBERED = 1.5
; EXPECT: savevalues.SET = 9
; EXPECT: savevalues.RANK = 4
; EXPECT: savevalues.MARKED = 2
