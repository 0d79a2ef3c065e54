; M/M/1 at a load of 0.75: the wait is 0.75 * 3 / 0.25 = 9, and the whole stay 12.
Service EQU       3
        GENERATE  (Exponential(1,0,4))
        QUEUE     Shop
        QUEUE     Line
        SEIZE     Barber
        DEPART    Line
        ADVANCE   (Exponential(1,0,Service))
        RELEASE   Barber
        DEPART    Shop
        TERMINATE 1
        START     1000000
; ARGS: check
; STDOUT: facilities.BARBER 0.25 3 1 0.75 M/M/1
; STDOUT: queues.LINE.average_time 9
; EXPECT: theory.facilities.BARBER.utilization = 0.75
; EXPECT: theory.facilities.BARBER.average_time = 3
; EXPECT: theory.queues.LINE.average_time = 9
; EXPECT: theory.queues.LINE.average_content = 2.25
; EXPECT: theory.queues.SHOP.average_time = 12
; EXPECT: theory.queues.SHOP.average_content = 3
; ARGS: run
; EXPECT: facilities.BARBER.utilization = 0.75 +- 4%
; EXPECT: facilities.BARBER.average_time = 3 +- 4%
; EXPECT: queues.LINE.average_time = 9 +- 4%
; EXPECT: queues.LINE.average_content = 2.25 +- 4%
; EXPECT: queues.SHOP.average_time = 12 +- 4%
; EXPECT: queues.SHOP.average_content = 3 +- 4%
