Size    EQU        1
        GENERATE   1
        SAVEVALUE  Got,Size
        TERMINATE
        RUN        1
Size    EQU        Size+1
        RUN        1
; ARGS: run --set Size=5
; EXPECT: reports.1.savevalues.GOT = 5
; EXPECT: savevalues.GOT = 6
