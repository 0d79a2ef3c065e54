; The machine works for 10, so its use is down to a quarter at 40. The tank holds 5 + 2t, which is 20 at 7.5. The
; activity begins at 12.5.
Level   EQU        5
Level   INTEGRATE  2
Jobs    POOL       1
Work    ACTIVITY   1
        FLOW       Jobs,Jobs
        WHEN       (AC1>=12.5)
        GENERATE   ,,,1
        SEIZE      Machine
        ADVANCE    10
        RELEASE    Machine
        TEST       LE FR$Machine,250
        SAVEVALUE  Rested,AC1
        TERMINATE
        GENERATE   ,,,1
        TEST       GE Level,20
        SAVEVALUE  Filled,AC1
        TERMINATE
        RUN        50
; EXPECT: savevalues.RESTED = 40.000000
; EXPECT: savevalues.FILLED = 7.500000
; EXPECT: activities.WORK.entries = 38
