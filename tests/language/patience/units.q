; 2 of 3 units are held from 0 to 10. A demand for 3 waits from 1 to 5 and leaves with none. A demand for 2 waits from 2
; and is met at 10 for 5. Use: 2 * 10 + 2 * 5 = 30 in a run of 20.
Bays    STORAGE   3
        GENERATE  ,,,1
        ENTER     Bays,2
        ADVANCE   10
        LEAVE     Bays,2
        TERMINATE

        GENERATE  1,,,1
        ENTER     Bays,3,4,Quit
        TERMINATE

        GENERATE  2,,,1
        ENTER     Bays,2,50,Quit
        ADVANCE   5
        LEAVE     Bays,2
        TERMINATE

Quit    SAVEVALUE QuitAt,AC1
        TERMINATE
        RUN       20
; EXPECT: savevalues.QUITAT = 5
; EXPECT: storages.BAYS.gave_up = 1
; EXPECT: storages.BAYS.entries = 4
; EXPECT: storages.BAYS.average_content = 1.5
; EXPECT: storages.BAYS.delay = 0
