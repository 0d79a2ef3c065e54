; Thirds, sevenths and a time from the command line tie with whole times, however many are added up.
Part    EQU        0.25
        GENERATE   ,,,1
Thirds  ADVANCE    (20/60)
        TRANSFER   ,Thirds
        GENERATE   ,,,1
        ASSIGN     Speed,7
Sevens  ADVANCE    (1/P$Speed)
        TRANSFER   ,Sevens
        GENERATE   Part
        SAVEVALUE  Late+,(AC1>7000)
        TERMINATE
        RUN        7000
; ARGS: run --set Part=0.07
; EXPECT: blocks.3.entries = 21000
; EXPECT: blocks.7.entries = 49000
; EXPECT: blocks.8.entries = 100000
; EXPECT: savevalues.LATE = 0
