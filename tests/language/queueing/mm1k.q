; Room for 3 in all, at a load of 0.5: 0, 1, 2 and 3 are present for 8, 4, 2 and 1 fifteenths of the time.
; So 1/15 are lost, the line holds (2 + 2 * 1) / 15, and those who stay wait 4/14.
        GENERATE  (Exponential(1,0,1))
        TEST      L Q$Line,2,Lost
        QUEUE     Line
        SEIZE     Clerk
        DEPART    Line
        ADVANCE   (Exponential(2,0,0.5))
        RELEASE   Clerk
        TERMINATE 1
Lost    SAVEVALUE Losses+,1
        TERMINATE 1
        START     1000000
; EXPECT: savevalues.LOSSES = 66667 +- 1400
; EXPECT: facilities.CLERK.utilization = 0.46667 +- 0.0025
; EXPECT: queues.LINE.max = 2
; EXPECT: queues.LINE.average_content = 0.26667 +- 0.0035
; EXPECT: queues.LINE.average_time = 0.28571 +- 0.0034
