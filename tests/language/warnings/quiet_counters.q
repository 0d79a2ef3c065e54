; Queues that only count.
        GENERATE  10
        QUEUE     Came
        QUEUE     Line
        SEIZE     Desk
        DEPART    Line
        ADVANCE   3
        RELEASE   Desk
        QUEUE     Served
        TERMINATE 1
        START     10
; ARGS: check
; EXIT: 0
