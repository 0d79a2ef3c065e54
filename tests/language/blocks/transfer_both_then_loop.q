; It comes back to the same TRANSFER three times, and waits there each time: three entries.
        GENERATE   ,,,1
        ASSIGN     1,3
Again   TRANSFER   BOTH,,Other
        GATE       LS Door
Other   GATE       LS Door
        LOGIC      R Door
        LOOP       1,Again
        TERMINATE  1
        GENERATE   2
        LOGIC      S Door
        TERMINATE
        START      1
; EXPECT: end_time = 6
; EXPECT: blocks.3.entries = 3
