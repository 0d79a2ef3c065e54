; 10,000 periods of 40. The counts are Poisson with means 0, 10 * 2, 0 and 15 * 0.2 a period; 4 deviations are allowed.
Rate    TIMETABLE 40
0,0/5,2/15,0/25,0.2
Part    TIMETABLE 40
0,1/5,2/15,3/25,4
        ARRIVE    FN$Rate
        SAVEVALUE FN$Part+,1
        TERMINATE
        RUN       400000
; EXPECT: savevalues.1 absent
; EXPECT: savevalues.2 = 200000 +- 1800
; EXPECT: savevalues.3 absent
; EXPECT: savevalues.4 = 30000 +- 700
