; The three lines of the file are waits of 4, 2.5 and 10. At the end the parameter keeps the last.
        GENERATE   ,,,1
        OPEN       "times.dat"
Next    READ       Line,,Done
        ADVANCE    P$Line
        TRANSFER   ,Next
Done    SAVEVALUE  Last,P$Line
        SEEK       2
        READ       Line
        SAVEVALUE  Second,P$Line
        SEEK       -5
        READ       Line
        SAVEVALUE  First,P$Line
        CLOSE      Code
        SAVEVALUE  Code,P$Code
        TERMINATE  1
        START      1
; EXPECT: end_time = 16.5
; EXPECT: savevalues.LAST = "10"
; EXPECT: savevalues.SECOND = "2.5 minutes"
; EXPECT: savevalues.FIRST = "4"
; EXPECT: savevalues.CODE = 0
