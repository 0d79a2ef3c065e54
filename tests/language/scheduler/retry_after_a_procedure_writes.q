; A procedure's write to a matrix is a change like any other.
Grid    MATRIX     ,1,1
PROCEDURE Raise() Grid[1,1] = 1;

        GENERATE   ,,,1
        TEST       E MX$Grid(1,1),1
        SAVEVALUE  Passed,AC1
        TERMINATE

        GENERATE   ,,3,1
        PLUS       (Raise())
        TERMINATE
        RUN        10
; EXPECT: savevalues.PASSED = 3
