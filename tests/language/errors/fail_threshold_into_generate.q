Level   EQU        0
Level   INTEGRATE  1,5,Source
Source  GENERATE   10
        TERMINATE  1
        START      3
; EXIT: 3
; STDERR: fail_threshold_into_generate.q:2:1: error: a threshold cannot send its transaction to the GENERATE at block 1, which only creates them
; STDERR:     2 | Level   INTEGRATE  1,5,Source
; STDERR:       | ^
