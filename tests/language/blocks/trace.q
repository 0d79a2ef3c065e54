; Only the blocks between are logged, and a copy inherits the flag.
        GENERATE   ,,2,1
        TRACE
        SPLIT      1,Copy
        UNTRACE
        TERMINATE  1
Copy    ADVANCE    1
        TERMINATE  1
        START      2,NP
; STDOUT: At time 2 transaction 1 enters block 3, SPLIT, on line 4
; STDOUT: At time 2 transaction 1 enters block 4, UNTRACE, on line 5
; STDOUT: At time 2 transaction 2 enters block 6, ADVANCE, on line 7
; STDOUT: At time 3 transaction 2 enters block 7, TERMINATE, on line 8
