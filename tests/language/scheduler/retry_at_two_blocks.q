; Odd and even arrivals wait at different blocks for one switch, and keep their order of arrival.
        GENERATE   1,,,6
        ASSIGN     Born,AC1
        TEST       E (AC1@2),1,Even
        GATE       LS Door
        TRANSFER   ,Pass
Even    TEST       E LS$Door,1
Pass    LOGIC      R Door
        SAVEVALUE  Order,(X$Order#10+P$Born)
        TERMINATE
        GENERATE   10
        LOGIC      S Door
        TERMINATE
        RUN        100
; EXPECT: savevalues.ORDER = 123456
