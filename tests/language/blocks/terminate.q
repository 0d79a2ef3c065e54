; Each takes 3 from 10: the count is 10, 7, 4, 1 as they arrive, and the fourth ends the run.
        GENERATE   5
        SAVEVALUE  Sum+,TG1
        TERMINATE  3
        START      10
; EXPECT: end_time = 20
; EXPECT: savevalues.SUM = 22
