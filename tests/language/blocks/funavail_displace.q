; Both are down from 4 to 9, and both owners are sent on with 6 left. The one with CO works on and ends at 10; the
; other is preempted, and ends at 15.
        GENERATE   ,,,2
        SEIZE      XN1
        ADVANCE    10
Rest    ADVANCE    P$Time
        SAVEVALUE  XN1,AC1
        RELEASE    XN1
        TERMINATE

        GENERATE   ,,4,1
        FUNAVAIL   1,CO,Rest,Time
        FUNAVAIL   3,,Rest,Time
        ADVANCE    5
        FAVAIL     1
        FAVAIL     3
        TERMINATE
        RUN        20
; EXPECT: savevalues.1 = 10
; EXPECT: savevalues.3 = 15
