        GENERATE   2
        TERMINATE  1
        STOP       ,2
        START      3
; EXPECT: end_time = 6
; STDERR: stop_is_skipped.q:3:9: note: STOP works only in GPSS World's windows, so it is skipped [windows-only]
; STDERR:     3 |         STOP       ,2
; STDERR:       |         ^~~~
