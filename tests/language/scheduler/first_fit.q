; Demands of 4, 2, 3, 1 wait. Three units are freed at 10: 4 is passed over, 2 fits, 3 does not, 1 does. Two more at 20
; fit nobody, but a newcomer takes one at 21. The 3 enters at 110 and the 4 at 210.
Dock    STORAGE    5
Need    FUNCTION   AC1,D5
1,4/2,2/3,3/4,1/21,1

        GENERATE   ,,,1
        ENTER      Dock,5
        ADVANCE    10
        LEAVE      Dock,3
        ADVANCE    10
        LEAVE      Dock,2
        TERMINATE

        GENERATE   ,,21,1
        TRANSFER   ,Come
        GENERATE   1,,,4
Come    ASSIGN     Born,AC1
        ASSIGN     Units,FN$Need
        ENTER      Dock,P$Units
        SAVEVALUE  P$Born,AC1
        ADVANCE    100
        LEAVE      Dock,P$Units
        TERMINATE
        RUN        400
; EXPECT: savevalues.1 = 210
; EXPECT: savevalues.2 = 10
; EXPECT: savevalues.3 = 110
; EXPECT: savevalues.4 = 10
; EXPECT: savevalues.21 = 21
