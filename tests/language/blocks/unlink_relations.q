; From 1 to 9: those below 2; at least 9; at most 3; equal to 6; the first that is not 4.
        GENERATE   1,,,9
        ASSIGN     1,AC1
        LINK       Shelf,FIFO
Out     SAVEVALUE  Order,(X$Order#10+P1)
        TERMINATE

        GENERATE   ,,10,1
        UNLINK     L Shelf,Out,ALL,1,2
        UNLINK     GE Shelf,Out,ALL,1,9
        UNLINK     LE Shelf,Out,ALL,1,3
        UNLINK     E Shelf,Out,ALL,1,6
        UNLINK     NE Shelf,Out,1,1,4
        TERMINATE
        RUN        20
; EXPECT: savevalues.ORDER = 192365
