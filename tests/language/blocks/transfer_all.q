; Arrivals at 1 to 3 take a desk each; the fourth gets the second desk at 7.
        GENERATE   1,,,4
        TRANSFER   ALL,First,Last,4
First   SEIZE      1
        ADVANCE    10
        RELEASE    1
        TERMINATE  1
        SEIZE      2
        ADVANCE    5
        RELEASE    2
        TERMINATE  1
Last    SEIZE      3
        ADVANCE    6
        RELEASE    3
        TRANSFER   ALL,Done
Done    TERMINATE  1
        START      4
; EXPECT: end_time = 12
; EXPECT: facilities.1.entries = 1
; EXPECT: facilities.2.entries = 2
; EXPECT: facilities.3.entries = 1
