; A closed loop keeps its truck, and those who wait on a user chain keep their place in the queue.
        GENERATE  ,,,1
        SEIZE     Truck
Round   ADVANCE   10
        UNLINK    Stop_,Board,1
        TRANSFER  ,Round

        GENERATE  15
        QUEUE     Line
        LINK      Stop_,FIFO
Board   DEPART    Line
        TERMINATE 1
        START     10
; ARGS: check
; EXIT: 0
