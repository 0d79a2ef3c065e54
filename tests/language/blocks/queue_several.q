; One transaction keeps a time for each queue: 1 to 10 in Outer, 3 to 6 in queue 5.
Long    QTABLE     Outer,0,1,20
Short   QTABLE     5,0,1,20

        GENERATE   ,,1,1
        ASSIGN     1,5
        QUEUE      Outer
        ADVANCE    2
        QUEUE      P1
        ADVANCE    3
        DEPART     5
        ADVANCE    4
        DEPART     Outer
        TERMINATE  1
        START      1
; EXPECT: tables.LONG.mean = 9
; EXPECT: tables.SHORT.mean = 3
