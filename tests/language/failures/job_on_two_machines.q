; A job of 20 needs both. They are down in 10-15 and 12-18, so it stands still for 8, and again from 25 to 36.
        FAILURES  Mill,10,5
        FAILURES  Lathe,12,6
        GENERATE  ,,,1
        SEIZE     Mill
        SEIZE     Lathe
        ADVANCE   20
        RELEASE   Lathe
        RELEASE   Mill
        TERMINATE 1
        START     1
; EXPECT: end_time = 39
