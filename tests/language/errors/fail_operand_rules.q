        GENERATE   P1
        PREEMPT    Cpu,,,,RE
        FUNAVAIL   Cpu,RE
        FUNAVAIL   Cpu,,,,,,,Done
        SELECT     E 1,1,2,0,Size
        COUNT      G 1,1,2,,Q
        REMOVE     Club,1,5
        ALTER      MAX Club,1,1,1,1,1
        UNLINK     Shelf,Done,1,BACK,2
        INTEGRATION 5
Done    TERMINATE  1
        START      1
; STDERR: fail_operand_rules.q:1:20: error: GENERATE cannot read `P1`: it has no transaction of its own [no-transaction-yet]
; STDERR:     1 |         GENERATE   P1
; STDERR:       |                    ^~
; STDERR: fail_operand_rules.q:2:27: error: in PREEMPT, RE needs a destination for the owner in operand C [operand-rule]
; STDERR:     2 |         PREEMPT    Cpu,,,,RE
; STDERR:       |                           ^~
; STDERR: fail_operand_rules.q:3:24: error: in FUNAVAIL, RE needs a destination for the owner in operand C [operand-rule]
; STDERR:     3 |         FUNAVAIL   Cpu,RE
; STDERR:       |                        ^~
; STDERR: fail_operand_rules.q:4:30: error: in FUNAVAIL, RE in operand G and a destination in H come together [operand-rule]
; STDERR:     4 |         FUNAVAIL   Cpu,,,,,,,Done
; STDERR:       |                              ^~~~
; STDERR: fail_operand_rules.q:5:30: error: in SELECT, operand E is the class of attribute to compare, such as Q or FR [operand-rule]
; STDERR:     5 |         SELECT     E 1,1,2,0,Size
; STDERR:       |                              ^~~~
; STDERR: fail_operand_rules.q:6:9: error: in COUNT, operand D is the value to compare with [operand-rule]
; STDERR:     6 |         COUNT      G 1,1,2,,Q
; STDERR:       |         ^~~~~
; STDERR: fail_operand_rules.q:7:27: error: in REMOVE, removing a number goes with none of operands B, D and E [operand-rule]
; STDERR:     7 |         REMOVE     Club,1,5
; STDERR:       |                           ^
; STDERR: fail_operand_rules.q:8:37: error: in ALTER, MIN and MAX take no reference value [operand-rule]
; STDERR:     8 |         ALTER      MAX Club,1,1,1,1,1
; STDERR:       |                                     ^
; STDERR: fail_operand_rules.q:9:38: error: in UNLINK, a reference value goes only with a parameter in operand D [operand-rule]
; STDERR:     9 |         UNLINK     Shelf,Done,1,BACK,2
; STDERR:       |                                      ^
; STDERR: fail_operand_rules.q:10:21: error: this must be the name of a variable that INTEGRATE defines [name-expected]
; STDERR:    10 |         INTEGRATION 5
; STDERR:       |                     ^
