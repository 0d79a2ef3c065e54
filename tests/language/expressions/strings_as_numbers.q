Greeting EQU        "say ""hi""; twice"
Copy    VARIABLE   X$Text
        INITIAL    X$Text,"2.5 kg"

        GENERATE   ,,,1
        SAVEVALUE  Quoted,Greeting
        SAVEVALUE  Sum,("3 men"+"-1e1x"+"none")
        SAVEVALUE  Equal,("abc"+0="xyz"+0)      ; both are 0
        ADVANCE    X$Text
        SAVEVALUE  Doubled,(V$Copy#2)
        PRIORITY   "4th"
        SAVEVALUE  Rank,PR
        TERMINATE  1
        START      1
; EXPECT: savevalues.QUOTED = "say \"hi\"; twice"
; EXPECT: savevalues.SUM = -7
; EXPECT: savevalues.EQUAL = 1
; EXPECT: savevalues.DOUBLED = 5
; EXPECT: savevalues.RANK = 4
; EXPECT: end_time = 2.5
