        GENERATE   1
        TRANSFER   Done
        TRANSFER   ,Done,Done
        TRANSFER   2000,,Done
        TRANSFER   BOTH,,Done,2
        TRANSFER   SBR,Done
        TRANSFER   PICK,Done
        TRANSFER   FN
Done    TERMINATE  1
        START      1
; STDERR: fail_transfer_forms.q:2:20: error: in TRANSFER, operand A is a mode or a probability; to go to a block, put a comma before its label [operand-rule]
; STDERR:     2 |         TRANSFER   Done
; STDERR:       |                    ^~~~
; STDERR: fail_transfer_forms.q:3:26: error: in TRANSFER, a second destination needs a mode or a probability in operand A [operand-rule]
; STDERR:     3 |         TRANSFER   ,Done,Done
; STDERR:       |                          ^~~~
; STDERR: fail_transfer_forms.q:4:20: error: in TRANSFER, a probability is a fraction below 1, or parts per thousand [operand-rule]
; STDERR:     4 |         TRANSFER   2000,,Done
; STDERR:       |                    ^~~~
; STDERR: fail_transfer_forms.q:5:31: error: in TRANSFER, only ALL takes a step in operand D [operand-rule]
; STDERR:     5 |         TRANSFER   BOTH,,Done,2
; STDERR:       |                               ^
; STDERR: fail_transfer_forms.q:6:20: error: in TRANSFER, SBR needs the subroutine's block and a parameter for the way back [operand-rule]
; STDERR:     6 |         TRANSFER   SBR,Done
; STDERR:       |                    ^~~
; STDERR: fail_transfer_forms.q:7:20: error: in TRANSFER, PICK needs the first and the last block to pick from [operand-rule]
; STDERR:     7 |         TRANSFER   PICK,Done
; STDERR:       |                    ^~~~
; STDERR: fail_transfer_forms.q:8:9: error: in TRANSFER, operand B says which function or parameter gives the destination [operand-rule]
; STDERR:     8 |         TRANSFER   FN
; STDERR:       |         ^~~~~~~~
