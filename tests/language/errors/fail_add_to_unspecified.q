        INITIAL    X$Sum,UNSPECIFIED

        GENERATE   ,,3,1
        SAVEVALUE  Sum+,1
        TERMINATE  1
        START      1
; EXIT: 3
