; CLEAR comes while the rate is 0, and takes the timetable back to its start: 10,000 +- 400 arrive in each run.
Rate    TIMETABLE
0,1000/10,0
        ARRIVE    FN$Rate
        TERMINATE
        RUN       15
        CLEAR
        RUN       5
        RUN       10
; EXPECT: reports.1.blocks.1.entries = 10000 +- 400
; EXPECT: reports.3.blocks.1.entries = 10000 +- 400
