; Neither those who give up nor those who are thrown out have anything to release.
        GENERATE  10
        QUEUE     Line
        SEIZE     Bay,4,Quit
        DEPART    Line
        ADVANCE   12
        RELEASE   Bay
        TERMINATE 1
Quit    DEPART    Line
Out     TERMINATE 1

        GENERATE  50,,,,1
        PREEMPT   Bay,PR,Out,,RE
        ADVANCE   5
        RETURN    Bay
        TERMINATE
        START     10
; ARGS: check
; EXIT: 0
