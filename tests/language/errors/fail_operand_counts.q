        GENERATE
        SEIZE
        RELEASE    Desk,2
        TEST       E 1
        BUFFER     ,1
        PRIORITY   1,BY
        TERMINATE  1
        START      1,NO
; STDERR: fail_operand_counts.q:1:9: error: in GENERATE, an interval in operand A or a limit in operand D is needed [operand-rule]
; STDERR:     1 |         GENERATE
; STDERR:       |         ^~~~~~~~
; STDERR: fail_operand_counts.q:2:9: error: SEIZE needs operand A, the facility [missing-operand]
; STDERR:     2 |         SEIZE
; STDERR:       |         ^~~~~
; STDERR: fail_operand_counts.q:3:25: error: RELEASE takes at most 1 operand [too-many-operands]
; STDERR:     3 |         RELEASE    Desk,2
; STDERR:       |                         ^
; STDERR: fail_operand_counts.q:4:9: error: TEST needs operand B, the right side [missing-operand]
; STDERR:     4 |         TEST       E 1
; STDERR:       |         ^~~~
; STDERR: fail_operand_counts.q:5:21: error: BUFFER takes no operands [no-operands]
; STDERR:     5 |         BUFFER     ,1
; STDERR:       |                     ^ a comment starts with `;`
; STDERR: fail_operand_counts.q:6:22: error: operand B of PRIORITY can only be BU or BUFFER [wrong-word]
; STDERR:     6 |         PRIORITY   1,BY
; STDERR:       |                      ^~
; STDERR: fail_operand_counts.q:8:22: error: operand B of START can only be NP [wrong-word]
; STDERR:     8 |         START      1,NO
; STDERR:       |                      ^~
