; 2 erlangs on 3 lines lose (8/6) / (1 + 2 + 2 + 8/6) = 4/19, whatever the distribution of the holding time.
Lines   STORAGE   3
        ARRIVE    1
        ENTER     Lines,,0,Busy
        ADVANCE   2,1
        LEAVE     Lines
Busy    TERMINATE 1
        START     1000000
; EXPECT: storages.LINES.gave_up = 210526 +- 1300
; EXPECT: storages.LINES.average_content = 1.57895 +- 0.004
