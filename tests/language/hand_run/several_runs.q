; The table goes on after RESET, and starts again from 0 after CLEAR.
Room    STORAGE   2
        GENERATE  4
        ENTER     Room
        ADVANCE   5
        LEAVE     Room
        TERMINATE
        RUN       8,NP
        RESET
        RUN       2,NP
        CLEAR
        RUN       4,NP
; ARGS: run --hand-run --format csv
; STDOUT: 0,,start,4: #1 arrives,0 of 2
; STDOUT: 8,,run goes on,"9: #1 ends delay; 12: #3 arrives; 13: #2 ends delay",2 of 2
; STDOUT: 9,,"#1 leaves ROOM, is done","12: #3 arrives; 13: #2 ends delay",1 of 2
; STDOUT: 0,,start,4: #1 arrives,0 of 2
; STDOUT: 4,,"#1 arrives, enters ROOM","8: #2 arrives; 9: #1 ends delay",1 of 2
