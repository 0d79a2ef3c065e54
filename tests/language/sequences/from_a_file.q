; The barber's day from two columns of one file. CLEAR and each replication read it from the start.
Gaps    SEQUENCE  "day.csv","gap"
Cuts    SEQUENCE  "day.csv","Cut"
        GENERATE  FN$Gaps
        QUEUE     Line
        SEIZE     Barber
        DEPART    Line
        ADVANCE   FN$Cuts
        RELEASE   Barber
        TERMINATE 1
        START     2
        CLEAR
        START     4
; EXPECT: reports.1.end_time = 94
; EXPECT: end_time = 156
; EXPECT: queues.LINE.average_time = 14.800
; ARGS: run --replications 4 --threads 2
; EXPECT: scenarios.1.metrics.end_time.min = 156
; EXPECT: scenarios.1.metrics.end_time.max = 156
; ARGS: run --start 5
; EXIT: 3
; STDERR: from_a_file.q:3:9: error: day.csv, row 6, column 2 ("Cut"): "n/a" is not a number (at time 156, transaction 5)
; STDERR:     3 | Cuts    SEQUENCE  "day.csv","Cut"
; STDERR:       |         ^
