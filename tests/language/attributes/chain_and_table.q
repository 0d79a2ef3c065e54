; Linked at 1, 2 and 3; two leave at 4. At 10 the area is 3 + 2 + 7. The table holds 1, 2 and 3.
Times   TABLE      AC1,0,1,2
        GENERATE   1,,,3
        TABULATE   Times
        SAVEVALUE  AC1,TD$Times
        LINK       Shelf,FIFO

        GENERATE   ,,4,1
        UNLINK     Shelf,Out,2
        ADVANCE    6
        SAVEVALUE  Content,CH$Shelf
        SAVEVALUE  Most,CM$Shelf
        SAVEVALUE  Entries,CC$Shelf
        SAVEVALUE  Mean,CA$Shelf
        SAVEVALUE  Each,CT$Shelf
        SAVEVALUE  Average,TB$Times
        SAVEVALUE  Values,TC$Times
Out     TERMINATE  1
        START      3
; EXPECT: savevalues.CONTENT = 1
; EXPECT: savevalues.MOST = 3
; EXPECT: savevalues.ENTRIES = 3
; EXPECT: savevalues.MEAN = 1.2
; EXPECT: savevalues.EACH = 4
; EXPECT: savevalues.AVERAGE = 2
; EXPECT: savevalues.VALUES = 3
; EXPECT: savevalues.1 = 0
; EXPECT: savevalues.2 = 0.7071
; EXPECT: savevalues.3 = 1
