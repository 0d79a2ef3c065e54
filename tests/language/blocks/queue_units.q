; 3 units stay from 0 to 4, 2 pass at 1 with no wait, and 1 stays from 6 to the end at 10: an area of 16.
; The table takes 4 three times and 0 twice: mean 2.4, variance (48 - 144/5) / 4 = 4.8.
Waits   QTABLE     Line,0,2,4
Again   QTABLE     Line,10,1,2

        GENERATE   ,,,1
        QUEUE      Line,3
        ADVANCE    4
        DEPART     Line,3
        TERMINATE

        GENERATE   ,,1,1
        QUEUE      Line,2
        DEPART     Line,2
        TERMINATE

        GENERATE   ,,6,1
        QUEUE      Line
        ADVANCE    100
        DEPART     Line
        TERMINATE
        RUN        10
; EXPECT: queues.LINE.max = 5
; EXPECT: queues.LINE.content = 1
; EXPECT: queues.LINE.entries = 6
; EXPECT: queues.LINE.zero_entries = 2
; EXPECT: queues.LINE.average_content = 1.6
; EXPECT: queues.LINE.average_time = 2.6667
; EXPECT: queues.LINE.average_time_nonzero = 4
; EXPECT: tables.WAITS.entries = 5
; EXPECT: tables.WAITS.mean = 2.4
; EXPECT: tables.WAITS.stddev = 2.1909
; EXPECT: tables.AGAIN.entries = 5
