; Four single servers in a line.

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        SEIZE     Cut
        ADVANCE   (Exponential(1,0,0.8))
        RELEASE   Cut
        SEIZE     Drill
        ADVANCE   (Exponential(1,0,0.7))
        RELEASE   Drill
        SEIZE     Paint
        ADVANCE   (Exponential(1,0,0.6))
        RELEASE   Paint
        SEIZE     Pack
        ADVANCE   (Exponential(1,0,0.5))
        RELEASE   Pack
        DEPART    Inside
        TERMINATE 1

        START     1000
