; Half of those whom A has served go to B and then back to A, so the rates are 2 at A and 1 at B.
; A is an M/M/1 at 0.6 and holds 1.5. B is an M/M/2 with 1 erlang and holds 4/3. By Little's law a stay lasts 17/6.
Pair    STORAGE   2
        GENERATE  (Exponential(1,0,1))
        QUEUE     Network
Again   QUEUE     AtA
        SEIZE     Single
        ADVANCE   (Exponential(2,0,0.3))
        RELEASE   Single
        DEPART    AtA
        TRANSFER  .5,,Out
        QUEUE     AtB
        ENTER     Pair
        ADVANCE   (Exponential(3,0,1))
        LEAVE     Pair
        DEPART    AtB
        TRANSFER  ,Again
Out     DEPART    Network
        TERMINATE 1
        START     1000000
; EXPECT: queues.ATA.average_content = 1.5 +- 0.023
; EXPECT: queues.ATB.average_content = 1.33333 +- 0.019
; EXPECT: queues.NETWORK.average_time = 2.83333 +- 0.034
