; Toward zero, and only where a whole number is needed.
Dock    STORAGE    5
Third   VARIABLE   10/3
Same    FVARIABLE  10 / 4
Truth   BVARIABLE  0.25

        GENERATE   ,,,1
        PRIORITY   (-1.9)
        SAVEVALUE  Rank,PR
        ENTER      Dock,V$Third
        SAVEVALUE  Used,S$Dock
        LEAVE      Dock,3.9
        SAVEVALUE  Real,V$Third
        SAVEVALUE  Other,V$Same
        SAVEVALUE  Flag,BV$Truth
        SPLIT      1.9
        TERMINATE  1.5
        START      2
; EXPECT: savevalues.RANK = -1
; EXPECT: savevalues.USED = 3
; EXPECT: savevalues.REAL = 3.3333
; EXPECT: savevalues.OTHER = 2.5
; EXPECT: savevalues.FLAG = 1
; EXPECT: blocks.11.entries = 2
