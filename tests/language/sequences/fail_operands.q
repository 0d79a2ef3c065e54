Empty   SEQUENCE
Alone   SEQUENCE  "day.csv"
Varies  SEQUENCE  1,Q$Line
Hole    SEQUENCE  1,,3
        SEQUENCE  1,2
        GENERATE  10
        TERMINATE 1
        START     3
; STDERR: fail_operands.q:1:9: error: SEQUENCE needs operand A, the value [missing-operand]
; STDERR:     1 | Empty   SEQUENCE
; STDERR:       |         ^~~~~~~~
; STDERR: fail_operands.q:2:9: error: in SEQUENCE, a file goes with the header of one of its columns, as in `"calls.csv","duration"` [operand-rule]
; STDERR:     2 | Alone   SEQUENCE  "day.csv"
; STDERR:       |         ^~~~~~~~~~~~~~~~~~~
; STDERR: fail_operands.q:3:21: error: a sequence's value must be a number written out [number-expected]
; STDERR:     3 | Varies  SEQUENCE  1,Q$Line
; STDERR:       |                     ^~~~~~
; STDERR: fail_operands.q:4:20: error: value 2 of this SEQUENCE is empty [empty-value]
; STDERR:     4 | Hole    SEQUENCE  1,,3
; STDERR:       |                    ^
; STDERR: fail_operands.q:5:9: error: SEQUENCE needs a name before it, to say what it defines [missing-label]
; STDERR:     5 |         SEQUENCE  1,2
; STDERR:       |         ^~~~~~~~
