; Arrivals come at 10, 20, ... 100, and every second one skips the DEPART. At 101 the last is still in its ADVANCE, so
; the queue holds that one and four that are gone. A savevalue decides, so only the run can tell.
        GENERATE  10
        SAVEVALUE Turn,(N$Come@2)
Come    QUEUE     Line
        ADVANCE   3
        TEST E    X$Turn,0,Done
        DEPART    Line
Done    TERMINATE
        RUN       101
; EXPECT: queues.LINE.content = 5
; STDERR: leak_in_a_queue.q:5:9: warning: transactions that join queue `LINE` here end without leaving it, so its figures are too high (at time 101)
; STDERR:     5 | Come    QUEUE     Line
; STDERR:       |         ^
; STDERR: note: at least 4 of the 5 in it are gone; some way from this QUEUE passes no DEPART
