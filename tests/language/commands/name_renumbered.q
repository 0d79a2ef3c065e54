; Blocks see the name's new number, while the storage keeps the one that it was defined with.
Which   EQU        1
Which   STORAGE    4
        GENERATE   1
        SAVEVALUE  Which+,1
        SAVEVALUE  Free,R1
        TERMINATE  1
        START      2,NP
Which   EQU        2
        START      3,NP
        SHOW       X1#100+X2#10+X$Free
; STDOUT: 234
