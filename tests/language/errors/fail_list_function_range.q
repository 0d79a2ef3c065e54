List    FUNCTION   AC1,L2
1,5/2,6

        GENERATE   ,,3,1
        ADVANCE    FN$List
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_list_function_range.q:1:20: error: this list function has no value at position 3 (at time 3, transaction 1)
; STDERR:     1 | List    FUNCTION   AC1,L2
; STDERR:       |                    ^
