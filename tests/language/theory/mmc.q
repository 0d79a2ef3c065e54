; M/M/3 with 2 erlangs: 4/9 have to wait, so the mean wait is 4/9 * 4 / (3 - 2) = 16/9.
Staff   EQU       3
Tellers STORAGE   Staff
        ARRIVE    0.5
        QUEUE     Line
        ENTER     Tellers
        DEPART    Line
        ADVANCE   (Exponential(1,0,4))
        LEAVE     Tellers
        TERMINATE 1
        START     1000000
; ARGS: check
; EXPECT: theory.storages.TELLERS.average_content = 2
; EXPECT: theory.storages.TELLERS.utilization = 0.666667
; EXPECT: theory.queues.LINE.average_time = 1.777778
; ARGS: run
; EXPECT: storages.TELLERS.average_content = 2 +- 4%
; EXPECT: storages.TELLERS.utilization = 0.666667 +- 4%
; EXPECT: queues.LINE.average_time = 1.777778 +- 4%
