; An order is split in two parts, which are made side by side. It leaves when both are ready.

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        SPLIT     1,Other
        SEIZE     Frames
        ADVANCE   (Exponential(1,0,0.7))
        RELEASE   Frames
        TRANSFER  ,Meet
Other   SEIZE     Wheels
        ADVANCE   (Exponential(1,0,0.6))
        RELEASE   Wheels
Meet    ASSEMBLE  2
        DEPART    Inside
        TERMINATE 1

        START     1000
