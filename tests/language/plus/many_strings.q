; 200,000 strings of 1 kB are made and dropped within 20 MB, while those still held stay whole.
Grid    MATRIX     ,1,1

        GENERATE   ,,,1
        ASSIGN     Tag,(Catenate("para","meter"))
        MSAVEVALUE Grid,1,1,(Catenate("ce","ll"))
        SAVEVALUE  Kept,(Catenate("sav","ed"))
        ADVANCE    200000.5
        SAVEVALUE  Text,(PolyCatenate(P$Tag,MX$Grid(1,1),X$Kept))
        TERMINATE  1
        GENERATE   1
        ASSIGN     1,(Catenate(Copies("x",1000),AC1))
        TERMINATE
        START      1
; ARGS: run --max-memory 20MB
; EXPECT: savevalues.TEXT = "parametercellsaved"
