; RESET leaves a sequence where it is. CLEAR takes it back to its start, as does each replication.
Gaps    SEQUENCE  1,2,4,8
        GENERATE  (FN$Gaps#10)
        TERMINATE 1
        START     1
        RESET
        START     2
        CLEAR
        START     4
; EXPECT: reports.2.end_time = 70
; EXPECT: reports.3.end_time = 150
; ARGS: run --replications 3
; EXPECT: scenarios.1.metrics.end_time.min = 150
; EXPECT: scenarios.1.metrics.end_time.max = 150
