; The error drops the second START, and the report is marked as partial.
        GENERATE   1
        ADVANCE    (2-AC1)
        TERMINATE  1
        START      9
        START      1
; EXIT: 3
; EXPECT: partial = true
; EXPECT: end_time = 3
; EXPECT: reports.2 absent
; STDERR: fail_report_so_far.q:3:9: error: a time came out negative: -1 (at time 3, transaction 3)
; STDERR:     3 |         ADVANCE    (2-AC1)
; STDERR:       |         ^
