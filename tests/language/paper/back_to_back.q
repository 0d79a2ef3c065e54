; Each job takes 0.1 + 0.2, and so ends just as the next comes: nobody waits, and the last arrival is at 30.
        GENERATE   0.3
        QUEUE      Line
        SEIZE      Press
        DEPART     Line
        ADVANCE    0.1
        ADVANCE    0.2
        RELEASE    Press
        TERMINATE
        RUN        30
; EXPECT: queues.LINE.entries = 100
; EXPECT: queues.LINE.zero_entries = 100
; ARGS: run --run 300000
; EXPECT: queues.LINE.entries = 1000000
; EXPECT: queues.LINE.zero_entries = 1000000
