; The second customer finds the clerk busy at 4 and leaves at once. The table says why.
        GENERATE  2,,,2
        SEIZE     Clerk,0,Quit
        ADVANCE   5
        RELEASE   Clerk
Quit    TERMINATE
        RUN       8
; ARGS: run --hand-run --format csv
; STDOUT: 4,,"#2 arrives, gives up, is done",7: #1 ends delay,#1
