; The demand was 2 when it was refused, and is not evaluated again at the hand-over.
Dock    STORAGE    5
        INITIAL    X$Need,2

        GENERATE   ,,,1
        ENTER      Dock,5
        ADVANCE    5
        SAVEVALUE  Need,4
        LEAVE      Dock,5
        TERMINATE

        GENERATE   ,,1,1
        ENTER      Dock,X$Need
        SAVEVALUE  Held,S$Dock
        LEAVE      Dock,2
        TERMINATE
        RUN        10
; EXPECT: savevalues.HELD = 2
