; WRITE inserts, so the old lines stay; OFF replaces, and pads past the end.
        GENERATE   ,,,1
        OPEN       "times.dat",2
        WRITE      "head",2
        WRITE      (1/4),2,,OFF
        SEEK       6,2
        WRITE      "sixth",2,,OFF
        SEEK       99,2
        WRITE      "tail",2,,ON
        OPEN       "other.dat",2                ; already open: nothing changes
        CLOSE      ,2
        OPEN       "times.dat"
Next    READ       1,,Done
        SAVEVALUE  All,(PolyCatenate(X$All,"/",P1))
        TRANSFER   ,Next
Done    TERMINATE  1
        START      1
; EXPECT: savevalues.ALL = "0/head/0.25/2.5 minutes/10//sixth/tail"
; FILE times.dat: head
; FILE times.dat: tail
