; The timer comes once, so a count of 1 ends at 480 and a count of 2 never does.
Days    EQU       1
        GENERATE  10
        TERMINATE
        GENERATE  480,,,Days
        TERMINATE 1
        START     2
; EXIT: 3
; STDERR: fail_endless_after_timer.q:7:9: warning: all the TERMINATE blocks together count this START down by at most 1 [start-never-ends]
; STDERR:     7 |         START     2
; STDERR:       |         ^~~~~ lower its count, or raise the limit of the GENERATE
; STDERR: fail_endless_after_timer.q:7:9: error: this run would never end: the model goes on for ever, and TERMINATE can take at most 1 off the count of 2
; STDERR:     7 |         START     2
; STDERR:       |         ^
; STDERR: note: lower the count, or give `--run TIME`
; ARGS: run --start 1
; EXIT: 0
; EXPECT: end_time = 480
; STDERR: fail_endless_after_timer.q:7:9: warning: all the TERMINATE blocks together count this START down by at most 1 [start-never-ends]
; STDERR:     7 |         START     2
; STDERR:       |         ^~~~~ lower its count, or raise the limit of the GENERATE
; ARGS: run --set Days=2
; EXIT: 0
; EXPECT: end_time = 960
; STDERR: fail_endless_after_timer.q:7:9: warning: all the TERMINATE blocks together count this START down by at most 1 [start-never-ends]
; STDERR:     7 |         START     2
; STDERR:       |         ^~~~~ lower its count, or raise the limit of the GENERATE
