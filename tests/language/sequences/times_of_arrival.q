; A log of clock times in place of gaps: arrivals at 3, 10, 10 and 25, and none after the last.
Stamp   SEQUENCE  3,10,10,25
        GENERATE  (FN$Stamp-AC1)
        SAVEVALUE Times+,AC1
        TERMINATE
        RUN       100
; EXPECT: blocks.1.entries = 4
; EXPECT: savevalues.TIMES = 48
