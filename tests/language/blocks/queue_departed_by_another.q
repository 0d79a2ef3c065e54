; The second never joined, so its DEPART lowers the content at 4 and records no wait.
Waits   QTABLE     Line,0,1,5

        GENERATE   ,,,1
        QUEUE      Line
        TERMINATE

        GENERATE   ,,4,1
        DEPART     Line
        TERMINATE
        RUN        8
; EXPECT: queues.LINE.content = 0
; EXPECT: queues.LINE.average_content = 0.5
; EXPECT: queues.LINE.zero_entries = 0
; EXPECT: tables.WAITS.entries = 0
