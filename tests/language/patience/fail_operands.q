Room    STORAGE   2
        GENERATE  10
        SEIZE     Clerk,5
        SEIZE     Desk,,Quit
        ENTER     Room,5,Quit
        ENTER     Room,,5,Qiut
Quit    TERMINATE 1
        START     1
; STDERR: fail_operands.q:3:25: error: in SEIZE, a patience and the block to go to on giving up come together [operand-rule]
; STDERR:     3 |         SEIZE     Clerk,5
; STDERR:       |                         ^
; STDERR: fail_operands.q:4:25: error: in SEIZE, a patience and the block to go to on giving up come together [operand-rule]
; STDERR:     4 |         SEIZE     Desk,,Quit
; STDERR:       |                         ^~~~
; STDERR: fail_operands.q:5:26: error: in ENTER, a patience and the block to go to on giving up come together [operand-rule]
; STDERR:     5 |         ENTER     Room,5,Quit
; STDERR:       |                          ^~~~
; STDERR: fail_operands.q:6:27: error: no block is labelled `Qiut` [undefined-label]
; STDERR:     6 |         ENTER     Room,,5,Qiut
; STDERR:       |                           ^~~~ did you mean `Quit`?
