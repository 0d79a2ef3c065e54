; In binary, 0.29 * 100 is just below 29 and 0.07 * 100 just above 7.
Load    EQU        0.29
Beds    STORAGE    Load*100
List    FUNCTION   (0.3/0.1),L3
1,10/2,20/3,30
        GENERATE   ,,,1
        ENTER      Beds,(0.29*100)
        SAVEVALUE  Used,S$Beds
        LEAVE      Beds,29
        SAVEVALUE  (Load*100),1
        SAVEVALUE  Cut,(Int(Load*100)+Int(-Load*100)+Int(28.99))
        SAVEVALUE  Rest,((Load*100)@10+(Load*100)\29)
        SAVEVALUE  Third,FN$List
        ASSIGN     Turns,(0.07*100)
Turn    LOOP       Turns,Turn
        TERMINATE  1
        START      1
; EXPECT: storages.BEDS.capacity = 29
; EXPECT: savevalues.USED = 29
; EXPECT: savevalues.29 = 1
; EXPECT: savevalues.CUT = 28
; EXPECT: savevalues.REST = 10
; EXPECT: savevalues.THIRD = 30
; EXPECT: blocks.10.entries = 7
