; Goods are put in by one transaction and taken out by another; seats are sold and never come back; and one desk is
; closed for good.
Goods   STORAGE   100
Seats   STORAGE   50
Desks   STORAGE   3
        GENERATE  10
        ENTER     Goods
        ADVANCE   1
        TERMINATE

        GENERATE  12
        GATE SNE  Goods
        LEAVE     Goods
        TERMINATE

        GENERATE  5
        GATE SNF  Seats,Full
        ENTER     Seats
        ENTER     Desks
        ADVANCE   2
        LEAVE     Desks
Full    TERMINATE 1

        GENERATE  ,,,1
        ENTER     Desks
        ADVANCE   1
        TERMINATE
        START     100
; ARGS: check
; EXIT: 0
