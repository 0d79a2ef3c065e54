        GENERATE   1
Done    TRANSFER   .5,Dnoe,99
Done    TERMINATE  1
Done    EQU        4
        STORAGE    4
        START      1
; STDERR: fail_labels.q:2:23: error: no block is labelled `Dnoe` [undefined-label]
; STDERR:     2 | Done    TRANSFER   .5,Dnoe,99
; STDERR:       |                       ^~~~ did you mean `Done`?
; STDERR: fail_labels.q:2:28: error: there is no block 99: the blocks are numbered from 1 to 3 [no-such-block]
; STDERR:     2 | Done    TRANSFER   .5,Dnoe,99
; STDERR:       |                            ^~
; STDERR: fail_labels.q:3:1: error: `Done` already labels the block on line 2 [duplicate-label]
; STDERR:     3 | Done    TERMINATE  1
; STDERR:       | ^~~~
; STDERR: fail_labels.q:4:1: error: `Done` labels a block, so it cannot be given a value [label-assigned]
; STDERR:     4 | Done    EQU        4
; STDERR:       | ^~~~
; STDERR: fail_labels.q:5:9: error: STORAGE needs a name before it, to say what it defines [missing-label]
; STDERR:     5 |         STORAGE    4
; STDERR:       |         ^~~~~~~
