; Customers pile up at a door that is shut again and again, and never opened.

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        GATE LS   Door
        DEPART    Inside
        TERMINATE

        GENERATE  10
        LOGIC R   Door
        TERMINATE

        RUN       1000
