        GENERATE   1
        INCLUDE    "absent.inc"
        TERMINATE  1
        START      1
; STDERR: fail_missing_include.q:2:20: error: cannot read `absent.inc`: No such file or directory [unreadable-include]
; STDERR:     2 |         INCLUDE    "absent.inc"
; STDERR:       |                    ^~~~~~~~~~~~
