; A transaction that must wait to enter does not draw its demand again: 2, 2 and 1 units, for 10 each. The first and the
; third start at 0, and the second at 10.
Needs   SEQUENCE  2,2,1
Bays    STORAGE   3
        GENERATE  ,,,3
        ENTER     Bays,FN$Needs
        ADVANCE   10
        LEAVE     Bays,2
        TERMINATE 1
        START     1
; EXPECT: storages.BAYS.entries = 5
; EXPECT: end_time = 10
