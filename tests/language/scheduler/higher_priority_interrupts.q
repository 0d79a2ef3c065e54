; Whatever makes a higher priority ready, it moves before the active one's next block.
Room    STORAGE    1

        GENERATE   ,,,1
        SEIZE      Desk
        ENTER      Room
        ADVANCE    5
        RELEASE    Desk
        SAVEVALUE  Order,(X$Order#10+2)
        LEAVE      Room
        SAVEVALUE  Order,(X$Order#10+4)
        SAVEVALUE  Flag,1
        SAVEVALUE  Order,(X$Order#10+6)
        UNLINK     Shelf,Out
        SAVEVALUE  Order,(X$Order#10+8)
        TERMINATE

        GENERATE   ,,1,1,1
        SEIZE      Desk
        SAVEVALUE  Order,(X$Order#10+1)
        ENTER      Room
        SAVEVALUE  Order,(X$Order#10+3)
        TEST       E X$Flag,1
        SAVEVALUE  Order,(X$Order#10+5)
        LINK       Shelf,FIFO
Out     SAVEVALUE  Order,(X$Order#10+7)
        LEAVE      Room
        RELEASE    Desk
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 12345678
