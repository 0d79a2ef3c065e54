; Desks 1, 2, 1, 2 are wanted at 1, 2, 3, 4 for 10. The third leaves at 3 + 2; the fourth is served at 12, in time.
Desks   SEQUENCE  1,2,1,2
Limits  SEQUENCE  0,0,2,8
        GENERATE  1,,,4
        ASSIGN    Desk,FN$Desks
        ASSIGN    Limit,FN$Limits
        ASSIGN    Exit,Quit
        SEIZE     P$Desk,P$Limit,P$Exit
        ADVANCE   10
        RELEASE   P$Desk
        TERMINATE 1
Quit    SAVEVALUE QuitAt,AC1
        TERMINATE 1
        START     4
; EXPECT: end_time = 22
; EXPECT: savevalues.QUITAT = 5
; EXPECT: facilities.1.gave_up = 1
; EXPECT: facilities.2.gave_up = 0
