; One call comes at each whole time, and a warm-up of 10.5 has ten of them. Twenty come before the timer.
ByKind  MATRIX     ,1,2
        PROCEDURE  Note(Kind) BEGIN ByKind[1,Kind]=ByKind[1,Kind]+1; END;
        INITIAL    X$Takings,100
Call    GENERATE   1
        SAVEVALUE  InTime+,1
        SAVEVALUE  Takings,(X$Takings+2)
        ASSIGN     Kind,(N$Call@2+1)
        SAVEVALUE  P$Kind+,1
        PLUS       (Note(P$Kind))
        SAVEVALUE  Stock-,1
        SAVEVALUE  Served+,1
        TEST       L X$Served,1000,Done
Done    TERMINATE
        GENERATE   20
        TEST       G X$InTime,0,End
        SAVEVALUE  Level,(X$InTime/N$Call)
        SAVEVALUE  Odd,MX$ByKind(1,2)
End     TERMINATE  1
        START      1
; ARGS: run --warmup 10.5
; EXPECT: savevalues.LEVEL = 1
; EXPECT: savevalues.TAKINGS = 140
; EXPECT: savevalues.1 = 10
; EXPECT: savevalues.ODD = 10
; EXPECT: savevalues.STOCK = -30
; EXPECT: savevalues.SERVED = 30
; STDERR: counters_after_warmup.q:20:9: warning: what the warm-up added stays in savevalue `STOCK`, savevalue `SERVED` (at time 10.5)
; STDERR:    20 |         START      1
; STDERR:       |         ^
; STDERR: note: only what is just added to, and steers no transaction, is put back when it ends
