; A limit and a priority; a rate and a limit of 0 bring nobody.
None    EQU       0
Shut    TIMETABLE 10
0,0
        ARRIVE    5,7,3
        SAVEVALUE Ranks+,PR
        TERMINATE
        ARRIVE    None
        TERMINATE
        ARRIVE    FN$Shut
        TERMINATE
        ARRIVE    5,None
        TERMINATE
        RUN       100
; EXPECT: blocks.1.entries = 7
; EXPECT: savevalues.RANKS = 21
; EXPECT: blocks.4.entries = 0
; EXPECT: blocks.6.entries = 0
; EXPECT: blocks.8.entries = 0
