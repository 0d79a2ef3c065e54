; The waiter's own parameter is changed at 2; it tests again when the savevalue is written, at 3.
        GENERATE   ,,,1
        ASSIGN     Need,9
        JOIN       Club
        TEST       GE X$Stock,P$Need
        SAVEVALUE  Passed,AC1
        TERMINATE

        GENERATE   ,,2,1
        ALTER      Club,ALL,Need,1
        ADVANCE    1
        SAVEVALUE  Stock,1
        TERMINATE
        RUN        10
; EXPECT: savevalues.PASSED = 3
