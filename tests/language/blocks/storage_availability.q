; Closed from 1 to 7. The holder leaves at 3, but those that came at 2 and 4 enter only at 7.
Dock    STORAGE    3

        GENERATE   ,,,1
        ENTER      Dock
        ADVANCE    3
        LEAVE      Dock
        TERMINATE
        GENERATE   2,,,2
        ENTER      Dock
        SAVEVALUE  Got+,AC1
        LEAVE      Dock
        TERMINATE

        GENERATE   ,,1,1
        SUNAVAIL   Dock
        ADVANCE    6
        SAVEVALUE  Before,S$Dock
        SAVAIL     Dock
        SAVEVALUE  After,S$Dock
        SUNAVAIL   Dock
        TERMINATE
        RUN        10
; EXPECT: savevalues.GOT = 14
; EXPECT: savevalues.BEFORE = 0
; EXPECT: savevalues.AFTER = 2
; EXPECT: storages.DOCK.available = false
