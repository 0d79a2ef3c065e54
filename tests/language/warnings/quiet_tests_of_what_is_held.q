; The holder always finds its facility in use, and its queue not empty.
        GENERATE  10
        QUEUE     Inside
        SEIZE     Desk
        ADVANCE   3
        GATE U    Desk,Free
        RELEASE   Desk
Free    TEST G    Q$Inside,0,Done
        DEPART    Inside
Done    TERMINATE 1
        START     10
; ARGS: check
; EXIT: 0
