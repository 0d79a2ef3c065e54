; The turn comes just as patience ends, so the second is served; the shift closes at 0.1 + 2 * 0.4, as the third comes.
Shift   TIMETABLE  0.4
0,1/0.1,0
Door    STORAGE    FN$Shift
        GENERATE   ,,,2
        SEIZE      Desk,0.3,Left
        ADVANCE    0.1
        ADVANCE    0.2
        RELEASE    Desk
        TERMINATE
Left    TERMINATE
        GENERATE   ,,0.2,1
        ADVANCE    0.7
        ENTER      Door
        SAVEVALUE  In,AC1
        LEAVE      Door
        TERMINATE
        RUN        0.1,NP
        RUN        1.1
; EXPECT: facilities.DESK.gave_up = 0
; EXPECT: savevalues.IN = 1.2
