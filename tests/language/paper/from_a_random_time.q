; From any random time, the two ways take equally long, and M1 is just that long.
Stay    TABLE      M1,0.3,1,2
        ARRIVE     0.01
        SPLIT      1,Other
        ADVANCE    0.1
        ADVANCE    0.2
        ADVANCE    7
        SAVEVALUE  Wrong+,(M1/=7.3)
        TRANSFER   ,Meet
Other   ADVANCE    0.3
        TABULATE   Stay
        ADVANCE    3
        ADVANCE    4
Meet    MARK       Came
        GATHER     2
        SAVEVALUE  Waited+,(AC1/=P$Came)
        TERMINATE  1
        START      20000
; EXPECT: savevalues.WRONG = 0
; EXPECT: savevalues.WAITED = 0
; EXPECT: tables.STAY.classes.1.frequency = 10000 +- 2
; EXPECT: tables.STAY.stddev = 0 +- 0
