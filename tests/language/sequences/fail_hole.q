; Skipping the empty place would shift every later value.
Gaps    SEQUENCE  1,2,3,4,5,6,7,8,9,10,,12
        GENERATE  FN$Gaps
        TERMINATE 1
        START     3
; STDERR: fail_hole.q:2:39: error: value 11 of this SEQUENCE is empty [empty-value]
; STDERR:     2 | Gaps    SEQUENCE  1,2,3,4,5,6,7,8,9,10,,12
; STDERR:       |                                       ^
