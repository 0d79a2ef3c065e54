; M/M/8 at a load of 0.8.

Servers STORAGE   8

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        ENTER     Servers
        ADVANCE   (Exponential(1,0,6.4))
        LEAVE     Servers
        DEPART    Inside
        TERMINATE 1

        START     1000
