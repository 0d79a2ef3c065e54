; With CO the owner shuts the desk behind itself from 1 to 8, so the arrival at 2 gets it only then.
        GENERATE   ,,1,1
        SEIZE      Desk
        FUNAVAIL   Desk,CO
        ADVANCE    3
        RELEASE    Desk
        ADVANCE    4
        FAVAIL     Desk
        TERMINATE

        GENERATE   ,,2,1
        SEIZE      Desk
        SAVEVALUE  Got,AC1
        FUNAVAIL   Desk,RE,Out
        SAVEVALUE  Wrong,1
Out     TERMINATE
        RUN        10
; EXPECT: savevalues.GOT = 8
; EXPECT: savevalues.WRONG absent
; EXPECT: facilities.DESK.owner = 0
; EXPECT: facilities.DESK.available = false
