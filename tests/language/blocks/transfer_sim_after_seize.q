; Only the second was refused by the SEIZE.
        GENERATE   1,,,2
        SEIZE      Desk
        ADVANCE    5
        RELEASE    Desk
        TRANSFER   SIM,Prompt,Late
Prompt  SAVEVALUE  Direct,XN1
        TERMINATE  1
Late    SAVEVALUE  Delayed,XN1
        TERMINATE  1
        START      2
; EXPECT: savevalues.DIRECT = 1
; EXPECT: savevalues.DELAYED = 2
