; A storage of 2 and a TEST as targets. Arrivals at 1 and 2 enter; that at 3 waits until the TEST holds at 5; that at
; 4 finds the flag cleared again, and enters the storage at 11.
Room    STORAGE    2
        GENERATE   1,,,4
        TRANSFER   BOTH,Inside,Check
Inside  ENTER      Room
        SAVEVALUE  Entered+,AC1
        ADVANCE    10
        LEAVE      Room
        TERMINATE
Check   TEST       E X$Flag,1
        SAVEVALUE  Flag,0
        SAVEVALUE  Tested+,AC1
        TERMINATE

        GENERATE   ,,5,1
        SAVEVALUE  Flag,1
        TERMINATE
        RUN        30
; EXPECT: savevalues.ENTERED = 14
; EXPECT: savevalues.TESTED = 5
