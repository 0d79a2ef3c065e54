; A line with a limit, a closed crowd and a ward that is still filling.
        GENERATE   1
        TEST       L Q$Line,100,Away
        QUEUE      Line
        SEIZE      Desk
        DEPART     Line
        ADVANCE    20
        RELEASE    Desk
Away    TERMINATE
        GENERATE   ,,,500
Again   SEIZE      Lift
        ADVANCE    5
        RELEASE    Lift
        TRANSFER   ,Again
        GENERATE   1
        ADVANCE    1000
        TERMINATE
        RUN        500
; EXPECT: blocks.15.current = 500
