; #1 is served from 1 to 11. #2 comes at 2, gives up at 6 and at 10, and so falls behind #3, who came at 3 and gives up
; at 7 and would again at 11, but is served then. #2 gives up at 14 and 18 and is served at 21. The waits are 0, 19, 8.
        GENERATE  1,,,3
        QUEUE     Line
Try     SEIZE     Clerk,4,Try
        DEPART    Line
        ADVANCE   10
        RELEASE   Clerk
        TERMINATE 1
        START     3
; ARGS: run --trace trace.csv
; EXPECT: end_time = 31
; EXPECT: facilities.CLERK.gave_up = 5
; EXPECT: blocks.3.entries = 3
; EXPECT: queues.LINE.entries = 3
; EXPECT: queues.LINE.average_time = 9
; FILE trace.csv: 1,1,3,SEIZE,TRY,5
; FILE trace.csv: 11,3,3,SEIZE,TRY,5
; FILE trace.csv: 21,2,3,SEIZE,TRY,5
