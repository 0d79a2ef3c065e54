; The function gives only Small and Large, so Medium is never chosen.
Size    FUNCTION  RN1,D2
.5,Small/1,Large
        GENERATE  10
        TRANSFER  FN,Size
Small   TERMINATE 1
Medium  ADVANCE   2
        SAVEVALUE Seen+,1
Large   TERMINATE 1
        TERMINATE
        START     10
; ARGS: check
; STDERR: unreachable.q:7:9: warning: no transaction can reach the 2 blocks that start here [unreachable]
; STDERR:     7 | Medium  ADVANCE   2
; STDERR:       |         ^~~~~~~~~~~
; STDERR: unreachable.q:10:9: warning: no transaction can reach this block [unreachable]
; STDERR:    10 |         TERMINATE
; STDERR:       |         ^~~~~~~~~
