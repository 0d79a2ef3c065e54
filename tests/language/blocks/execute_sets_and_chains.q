; The second transaction splits, merges, links and ends by the first's blocks, and goes on after each EXECUTE.
        GENERATE   ,,,1
Copy    SPLIT      1
Merge   ASSEMBLE   2
Hold    LINK       Shelf,FIFO
Finish  TERMINATE  1

        GENERATE   ,,1,1
        EXECUTE    Copy
        SAVEVALUE  Order,(X$Order#10+XN1)
        EXECUTE    Merge
        SAVEVALUE  Order,(X$Order#10+XN1)
        EXECUTE    Hold
Out     SAVEVALUE  Order,(X$Order#10+XN1)
        EXECUTE    Finish
        TERMINATE

        GENERATE   ,,2,1
        UNLINK     Shelf,Out,1,BACK
        UNLINK     Shelf,Finish
        TERMINATE
        START      2
; It is number 2, and its copy is 5.
; EXPECT: savevalues.ORDER = 2522
; EXPECT: end_time = 2
