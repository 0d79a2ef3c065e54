; A test is retried when anything that it read changes, through variables, functions and procedures: at 1 to 7.
Grid    MATRIX     ,1,1
Tally   TABLE      AC1,0,1,2
Ready   BVARIABLE  V$Inner>0
Inner   VARIABLE   Q$Line
Lookup  FUNCTION   MX$Grid(1,1),D2
0,0/1,1
PROCEDURE Shelved() RETURN CH$Shelf;

        GENERATE   ,,,1
        TEST       E BV$Ready,1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TEST       E FN$Lookup,1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TEST       E TC$Tally,1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TEST       E GN$Sizes,1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TEST       E GT$Club,1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TEST       E N$Late,1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TEST       E (Shelved()),1
        SAVEVALUE  Order,(X$Order#10+AC1)
        TERMINATE

        GENERATE   ,,1,1
        QUEUE      Line
        ADVANCE    1
        DEPART     Line
        MSAVEVALUE Grid,1,1,1
        ADVANCE    1
        TABULATE   Tally
        ADVANCE    1
        JOIN       Sizes,3
        ADVANCE    1
        JOIN       Club
        ADVANCE    1
Late    ADVANCE    1
        LINK       Shelf,FIFO
        RUN        10
; EXPECT: savevalues.ORDER = 1234567
