; Seven arrivals spread over three queues as 3, 2, 2.
        GENERATE   1,,,7
        SELECT     MIN Line,1,3,,Q
        QUEUE      P$Line
        ADVANCE    100
        DEPART     P$Line
        TERMINATE
        RUN        10
; EXPECT: queues.1.content = 3
; EXPECT: queues.2.content = 2
; EXPECT: queues.3.content = 2
