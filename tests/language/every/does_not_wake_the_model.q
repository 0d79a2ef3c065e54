; A test of the clock is tried again only when an event moves it, at 10. A snapshot is no event.
        GENERATE  ,,,1
        TEST      GE AC1,3
        TERMINATE 1
        GENERATE  10
        TERMINATE
        START     1
; EXPECT: end_time = 10
; ARGS: run --every 4
; EXPECT: end_time = 10
; EXPECT: snapshots.2.end_time = 8
