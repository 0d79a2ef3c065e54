; A stream starts from a rate of 0, and does not wait out a gap drawn at a low one. Bounds are 4 deviations. The limited
; stream makes just its limit, however often its rate changes.
Rate    EQU        0
        PROCEDURE  SetRate(To) BEGIN Rate=To; END;
        ARRIVE     Rate
        TERMINATE
        ARRIVE     (Rate/10),150
        SAVEVALUE  Limited+,1
        TERMINATE
        GENERATE   ,,250,1
        PLUS       (SetRate(1e-9))
        ADVANCE    25
        PLUS       (SetRate(100))
        TERMINATE
        RUN        100
Rate    EQU        10
        RUN        100
        RESET
        RUN        100
; EXPECT: reports.1.blocks.1.entries = 0
; EXPECT: reports.2.blocks.1.entries = 1000 +- 127
; EXPECT: blocks.1.entries = 3000 +- 220
; EXPECT: savevalues.LIMITED = 150
