; The chain holds 1 to 9, each with its number in Key. Unlinked in turn: 1 from the front; 9 and 8 from the back; 5, which
; equals the active one's; 7, the only one above 6; 2 and 4, the first two that are even; then 3 and 6, too few for 5.
Even    BVARIABLE  P$Key@2=0
        GENERATE   1,,,9
        ASSIGN     Key,AC1
        LINK       Shelf,FIFO
Out     SAVEVALUE  Order,(X$Order#10+P$Key)
        TERMINATE

        GENERATE   ,,10,1
        ASSIGN     Key,5
        UNLINK     Shelf,Out,1,,,Wrong
        UNLINK     Shelf,Out,2,BACK
        UNLINK     Shelf,Out,ALL,Key,,Wrong
        UNLINK     G Shelf,Out,,Key,(P$Key+1)
        UNLINK     Shelf,Out,2,BV$Even
        SAVEVALUE  Linked,W3
        UNLINK     Shelf,Out,ALL,Key,77,None
Wrong   TERMINATE
None    UNLINK     Shelf,Out,5,,,Few
        TERMINATE
Few     SAVEVALUE  Short,CH$Shelf
        TERMINATE
        RUN        20
; EXPECT: savevalues.ORDER = 198572436
; EXPECT: savevalues.SHORT = 0
; EXPECT: savevalues.LINKED = 9
