; A procedure raises the name at 1, 2 and 3; a later EQU lets the second wait end.
Level   EQU        0
Gate_   EQU        0
        PROCEDURE  Fill() BEGIN Level=Level+10; END;
        GENERATE   ,,,1
        TEST       GE Level,25
        SAVEVALUE  Passed,AC1
        TEST       E Gate_,1
        SAVEVALUE  Opened,AC1
        TERMINATE
        GENERATE   1
        PLUS       (Fill())
        TERMINATE
        RUN        10.5,NP
Gate_   EQU        1
        RUN        10
; EXPECT: savevalues.PASSED = 3
; EXPECT: savevalues.OPENED = 10.5
