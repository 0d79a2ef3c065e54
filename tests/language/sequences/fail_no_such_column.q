Gaps    SEQUENCE  "day.csv","gaps"
        GENERATE  FN$Gaps
        TERMINATE 1
        START     1
; EXIT: 3
; STDERR: fail_no_such_column.q:1:9: error: day.csv, row 1: there is no column "gaps"; the headers are "gap", "cut", "note"
; STDERR:     1 | Gaps    SEQUENCE  "day.csv","gaps"
; STDERR:       |         ^
