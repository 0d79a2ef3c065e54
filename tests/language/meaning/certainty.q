Share   EQU        0.5
        GENERATE   1
        TRANSFER   Share,,Sent
        TERMINATE
Sent    TRANSFER   1,,Again
        TERMINATE
Again   TRANSFER   (0.1#3+0.7),,Last
        TERMINATE
Last    TERMINATE
        RUN        1000
; ARGS: run --set Share=1
; EXPECT: blocks.8.entries = 1000
; ARGS: run --set Share=0
; EXPECT: blocks.8.entries = 0
