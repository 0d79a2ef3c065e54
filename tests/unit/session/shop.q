; Customer n comes at 10 n and is done at 10 + 35 n. The first then rests on a shelf, and the others wait at a door.
        GENERATE  10
        ASSIGN    Kind,-7
        QUEUE     Line
        SEIZE     Barber
        DEPART    Line
        ADVANCE   35
        RELEASE   Barber
        SAVEVALUE Takings+,(Uniform(1,0,1)-P$Kind)
        TEST NE   XN1,1,Rest
        GATE LS   Open
        TERMINATE
Rest    LINK      Shelf,FIFO

        GENERATE  ,,150,1
        LOGIC S   Open
        UNLINK    Shelf,Out,ALL
Out     TERMINATE
        RUN       200
        RUN       100
