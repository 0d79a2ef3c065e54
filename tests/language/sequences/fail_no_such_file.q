Gaps    SEQUENCE  "night.csv","gap"
        GENERATE  FN$Gaps
        TERMINATE 1
        START     1
; ARGS: check
; EXIT: 0
; ARGS: run
; EXIT: 1
; STDERR: fail_no_such_file.q:1:9: error: cannot read night.csv: No such file or directory
; STDERR:     1 | Gaps    SEQUENCE  "night.csv","gap"
; STDERR:       |         ^
