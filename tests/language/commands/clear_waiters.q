; CLEAR removes transactions from every kind of wait, so the second run is the first again.
Room    STORAGE    1
        GENERATE   1,,,2
        SPLIT      1,Gated
        SPLIT      1,Timed
        SPLIT      1,Stored
        SPLIT      1,Paired
        PREEMPT    Cpu
        ADVANCE    5
        RETURN     Cpu
        TERMINATE
Gated   GATE       LS Door
        TERMINATE
Timed   TEST       G AC1,6
        TERMINATE
Stored  ENTER      Room
        ADVANCE    5
        LEAVE      Room
        TERMINATE
Paired  ADOPT      1
        GATHER     3
        TERMINATE

        GENERATE   ,,7,1
        LOGIC      S Door
        TERMINATE
        RUN        4
        CLEAR
        RUN        20
; EXPECT: blocks.9.entries = 2
; EXPECT: blocks.11.entries = 2
; EXPECT: blocks.13.entries = 2
; EXPECT: blocks.17.entries = 2
; EXPECT: blocks.19.current = 2
; EXPECT: blocks.20.entries = 0
; EXPECT: facilities.CPU.entries = 2
; EXPECT: facilities.CPU.utilization = 0.5
