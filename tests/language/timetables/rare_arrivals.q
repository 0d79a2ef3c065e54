; Most gaps span many periods. The rate is 0.01 for 1 in every 10, so 10 million bring 10,000 +- 400, all in that part.
Rate    TIMETABLE 10
0,0/3,0.01/4,0
        ARRIVE    FN$Rate
        TEST      E FN$Rate,0,Fine
        SAVEVALUE WhileShut+,1
Fine    TERMINATE
        RUN       10000000
; EXPECT: blocks.1.entries = 10000 +- 400
; EXPECT: savevalues.WHILESHUT absent
