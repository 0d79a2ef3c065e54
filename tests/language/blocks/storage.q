; 3 units from 0 to 6; the demand for 2 at 1 waits until 6 and holds to 8; 0 units pass at once. Area 18 + 4 = 22.
Dock    STORAGE    4

        GENERATE   ,,,1
        ENTER      Dock,3
        ADVANCE    6
        LEAVE      Dock,3
        TERMINATE

        GENERATE   ,,1,1
        ENTER      Dock,2
        SAVEVALUE  Got,AC1
        ADVANCE    2
        LEAVE      Dock
        LEAVE      Dock
        TERMINATE

        GENERATE   ,,2,1
        ENTER      Dock,0
        SAVEVALUE  Free,AC1
        LEAVE      Dock,0
        TERMINATE
        RUN        10
; EXPECT: savevalues.GOT = 6
; EXPECT: savevalues.FREE = 2
; EXPECT: storages.DOCK.entries = 5
; EXPECT: storages.DOCK.max = 3
; EXPECT: storages.DOCK.min = 0
; EXPECT: storages.DOCK.remaining = 4
; EXPECT: storages.DOCK.average_content = 2.2
; EXPECT: storages.DOCK.utilization = 0.55
