; Erlang's formula would take some 10^10 steps here, so the load is given and the wait is not.
Vast    STORAGE   1E18
        GENERATE  (Exponential(1,0,1))
        QUEUE     Line
        ENTER     Vast
        DEPART    Line
        ADVANCE   (Exponential(1,0,1E18#0.99999998))
        LEAVE     Vast
        TERMINATE 1
        START     1
; ARGS: check
; EXPECT: offered_load.storages.VAST = 0.99999998
; EXPECT: theory.queues.LINE.average_time absent
