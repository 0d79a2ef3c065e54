        FAILURES  Mill,10
        FAILURES  Mill,10,2,IDLE
        FAILURES  Mill,P1,2
        GENERATE  10
        SEIZE     Mill
        RELEASE   Mill
        TERMINATE 1
        START     1
; STDERR: fail_operands.q:1:9: error: FAILURES needs operand C, the repair time [missing-operand]
; STDERR:     1 |         FAILURES  Mill,10
; STDERR:       |         ^~~~~~~~
; STDERR: fail_operands.q:2:29: error: operand D of FAILURES can only be BUSY [wrong-word]
; STDERR:     2 |         FAILURES  Mill,10,2,IDLE
; STDERR:       |                             ^~~~
; STDERR: fail_operands.q:3:24: error: FAILURES cannot read `P1`: it has no transaction of its own [no-transaction-yet]
; STDERR:     3 |         FAILURES  Mill,P1,2
; STDERR:       |                        ^~
