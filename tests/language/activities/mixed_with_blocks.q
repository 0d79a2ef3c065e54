; Wash may begin only while the tap is free. The transaction takes it at 10, after a wash has ended and before the next
; can begin, and keeps it until 17. It then waits for the pool to empty, which happens at once.
Sink    POOL      1
Wash    ACTIVITY  5
        FLOW      Sink,Sink
        WHEN      (F$Tap = 0)

        GENERATE  10,,,1
        SAVEVALUE Seen,Q$Sink
        SEIZE     Tap
        ADVANCE   7
        RELEASE   Tap
        TEST      E Q$Sink,0
        SAVEVALUE Mean,QA$Sink              ; 7 / 17
        SAVEVALUE Count,QC$Sink
        TERMINATE 1
        START     1
; EXPECT: end_time = 17
; EXPECT: savevalues.SEEN = 1
; EXPECT: savevalues.MEAN = 0.41176
; EXPECT: savevalues.COUNT = 3
; EXPECT: activities.WASH.entries = 3
