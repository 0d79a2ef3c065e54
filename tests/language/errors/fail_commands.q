Room    STORAGE    0
Grid    MATRIX     ,2,2
        INITIAL    Q1,4
        INITIAL    LS1,UNSPECIFIED
Level   EQU        0
Level   INTEGRATE  1,5
        GENERATE   1
        ADVANCE    MX$Grid
        TERMINATE  1
        CONDUCT    Nothing()
; STDERR: fail_commands.q:1:20: error: in STORAGE, the capacity must be 1 or more [operand-rule]
; STDERR:     1 | Room    STORAGE    0
; STDERR:       |                    ^
; STDERR: fail_commands.q:3:20: error: in INITIAL, operand A is a savevalue (`X$Name`), a logic switch (`LS$Name`), a matrix or one of its elements [operand-rule]
; STDERR:     3 |         INITIAL    Q1,4
; STDERR:       |                    ^~
; STDERR: fail_commands.q:4:24: error: in INITIAL, a logic switch is 0 or 1 [operand-rule]
; STDERR:     4 |         INITIAL    LS1,UNSPECIFIED
; STDERR:       |                        ^~~~~~~~~~~
; STDERR: fail_commands.q:6:9: error: in INTEGRATE, a threshold and the block that its transaction goes to come together [operand-rule]
; STDERR:     6 | Level   INTEGRATE  1,5
; STDERR:       |         ^~~~~~~~~~~~~~
; STDERR: fail_commands.q:8:20: error: a matrix element needs from one to six indices, as in `MX$Name(1,2)` [matrix-indices]
; STDERR:     8 |         ADVANCE    MX$Grid
; STDERR:       |                    ^~~~~~~
; STDERR: fail_commands.q:10:9: error: CONDUCT needs one of the model's experiments, as in `CONDUCT Name(1,2)` [conduct-needs-experiment]
; STDERR:    10 |         CONDUCT    Nothing()
; STDERR:       |         ^~~~~~~~~~~~~~~~~~~~
