; The least moment after 0 is lost in a sum with 480, so the clock must move by enough to show there.
        GENERATE   ,,,1
        TEST       L (480-AC1),480
        TERMINATE  1
        START      1
; EXPECT: end_time = 0 +- 1e-9
