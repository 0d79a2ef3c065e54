; The waiter owns the desk, and has entered its SEIZE, before the releaser's next block; the releaser queues behind it.
        GENERATE   ,,,1
        SEIZE      Desk
        ADVANCE    5
        RELEASE    Desk
        SAVEVALUE  Entered,N$Take
        SAVEVALUE  Inside,W$Take
        SAVEVALUE  Queued,Q$Line
        SEIZE      Desk
        SAVEVALUE  Again,AC1
        RELEASE    Desk
        TERMINATE

        GENERATE   ,,1,1
        QUEUE      Line
Take    SEIZE      Desk
        DEPART     Line
        ADVANCE    2
        RELEASE    Desk
        TERMINATE
        RUN        10
; EXPECT: savevalues.ENTERED = 1
; EXPECT: savevalues.INSIDE = 1
; EXPECT: savevalues.QUEUED = 1
; EXPECT: savevalues.AGAIN = 7
