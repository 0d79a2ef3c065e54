; B is evaluated for each copy, after its serial number is set. Copies are in no group.
Route   FUNCTION   P$Serial,D2
2,Second/3,Third

        GENERATE   ,,,1
        JOIN       Club
        SPLIT      2,FN$Route,Serial
        SAVEVALUE  Waiting,W3
        SAVEVALUE  Members,GT$Club
        TERMINATE  1
Second  SAVEVALUE  Order,(X$Order#10+P$Serial)
        TERMINATE  1
Third   SAVEVALUE  Order,(X$Order#10+(P$Serial+5))
        TERMINATE  1
        START      3
; EXPECT: savevalues.ORDER = 28
; EXPECT: savevalues.MEMBERS = 1
; EXPECT: savevalues.WAITING = 2
