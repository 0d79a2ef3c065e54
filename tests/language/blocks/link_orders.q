; Five, with keys 2, 3, 1, 3, 2, pass through five chains; savevalue n notes the order off chain n.
Key     FUNCTION   AC1,L5
1,2/2,3/3,1/4,3/5,2
        GENERATE   1,,,5
        ASSIGN     Key,FN$Key
        ASSIGN     Born,AC1
        PRIORITY   0
        SPLIT      1,Stack
        SPLIT      1,Rising
        SPLIT      1,Falling
        SPLIT      1,Oldest
        ASSIGN     1,1
        LINK       1,FIFO
Stack   ASSIGN     1,2
        LINK       2,LIFO
Rising  ASSIGN     1,3
        LINK       3,P$Key
Falling ASSIGN     1,4
        LINK       4,(P$Key+0)
Oldest  ASSIGN     1,5
        LINK       5,M1
Out     SAVEVALUE  P1,(X*1#10+P$Born)
        TERMINATE

        GENERATE   ,,6,1
        ASSIGN     1,5
Next    UNLINK     P1,Out
        LOOP       1,Next
        TERMINATE
        RUN        10
; EXPECT: savevalues.1 = 12345
; EXPECT: savevalues.2 = 54321
; EXPECT: savevalues.3 = 31524
; EXPECT: savevalues.4 = 24153
; EXPECT: savevalues.5 = 12345
