; 3 erlangs on 4 servers. Erlang's C is 13.5 / 26.5 = 27/53, and the wait is C * 3 / (4 - 3) = 81/53.
Desks   STORAGE   4
        GENERATE  (Exponential(1,0,1))
        QUEUE     Line
        ENTER     Desks
        DEPART    Line
        ADVANCE   (Exponential(2,0,3))
        LEAVE     Desks
        TERMINATE 1
        START     1000000
; EXPECT: storages.DESKS.utilization = 0.75 +- 0.0046
; EXPECT: queues.LINE.average_time = 1.5283 +- 0.081
; EXPECT: queues.LINE.zero_entries = 490566 +- 7700
