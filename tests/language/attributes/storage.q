; 3 of 4 units from 0 to 2, then 1 to 8: an area of 12.
Dock    STORAGE    4

        GENERATE   ,,,1
        SAVEVALUE  Idle,(SE$Dock#100+SF$Dock#10+SV$Dock)
        ENTER      Dock,3
        ADVANCE    2
        LEAVE      Dock,2
        ADVANCE    6
        SAVEVALUE  Used,S$Dock
        SAVEVALUE  Free,R$Dock
        SAVEVALUE  Taken,SC$Dock
        SAVEVALUE  Most,SM$Dock
        SAVEVALUE  Mean,SA$Dock
        SAVEVALUE  Share,SR$Dock
        SAVEVALUE  Each,ST$Dock
        ENTER      Dock,3
        SUNAVAIL   Dock
        SAVEVALUE  Full,(SE$Dock#100+SF$Dock#10+SV$Dock)
        LEAVE      Dock,4
        TERMINATE  1
        START      1
; EXPECT: savevalues.IDLE = 101
; EXPECT: savevalues.USED = 1
; EXPECT: savevalues.FREE = 3
; EXPECT: savevalues.TAKEN = 3
; EXPECT: savevalues.MOST = 3
; EXPECT: savevalues.MEAN = 1.5
; EXPECT: savevalues.SHARE = 375
; EXPECT: savevalues.EACH = 4
; EXPECT: savevalues.FULL = 10
