; The door is open from 2, the lamp lit from 4; the door shuts at 3 and opens at 6. Both hold at once first at 6.
        GENERATE   ,,,1
Again   GATE       LS Door
        GATE       LS Lamp
        TRANSFER   SIM,,Again
        SAVEVALUE  Both,AC1
        TERMINATE

        GENERATE   ,,2,1
        LOGIC      S Door
        ADVANCE    1
        LOGIC      R Door
        ADVANCE    1
        LOGIC      S Lamp
        ADVANCE    2
        LOGIC      S Door
        TERMINATE
        RUN        10
; EXPECT: savevalues.BOTH = 6
; EXPECT: blocks.4.entries = 3
