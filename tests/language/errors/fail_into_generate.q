        GENERATE   ,,3,1
        ASSIGN     1,1
        TRANSFER   ,P1
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_into_generate.q:4:9: warning: no transaction can reach this block [unreachable]
; STDERR:     4 |         TERMINATE  1
; STDERR:       |         ^~~~~~~~~~~~
; STDERR: fail_into_generate.q:5:9: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     5 |         START      1
; STDERR:       |         ^~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
; STDERR: fail_into_generate.q:3:9: error: a transaction went on into the GENERATE at block 1, which only creates them; end its path with TERMINATE or TRANSFER (at time 3, transaction 1)
; STDERR:     3 |         TRANSFER   ,P1
; STDERR:       |         ^
