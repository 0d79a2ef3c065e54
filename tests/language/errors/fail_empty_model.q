Size    EQU        1
; STDERR: fail_empty_model.q:1:1: error: the model has no block, activity or experiment [empty-model]
; STDERR:     1 | Size    EQU        1
; STDERR:       | ^
