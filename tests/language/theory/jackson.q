; Each job visits the processor twice on average, and a disk once, after a fixed delay. The processor has rate 0.2 and
; load 0.6: a wait of 4.5. The disks have rate 0.05 each and loads 0.5 and 0.2: waits of 10 and 1.
; A job stays 2 * 7.5 + 7 + (20 + 5) / 2 = 34.5.
Which   FUNCTION  RN1,D2
.5,Slow/1,Fast
        ARRIVE    0.1
        QUEUE     System
Next    QUEUE     Cpu
        SEIZE     Cpu
        DEPART    Cpu
        ADVANCE   (Exponential(1,0,3))
        RELEASE   Cpu
        TRANSFER  .5,,Done
        ADVANCE   7
        TRANSFER  FN,Which
Slow    QUEUE     Tape
        SEIZE     Tape
        DEPART    Tape
        ADVANCE   (Exponential(1,0,10))
        RELEASE   Tape
        TRANSFER  ,Next
Fast    QUEUE     Disk
        SEIZE     Disk
        DEPART    Disk
        ADVANCE   (Exponential(1,0,4))
        RELEASE   Disk
        TRANSFER  ,Next
Done    DEPART    System
        TERMINATE 1
        START     500000
; ARGS: check
; EXPECT: theory.queues.CPU.average_time = 4.500000
; EXPECT: theory.queues.TAPE.average_time = 10
; EXPECT: theory.queues.DISK.average_time = 1
; EXPECT: theory.queues.SYSTEM.average_time = 34.500000
; ARGS: run
; EXPECT: queues.CPU.average_time = 4.500000 +- 4%
; EXPECT: queues.TAPE.average_time = 10 +- 4%
; EXPECT: queues.DISK.average_time = 1 +- 4%
; EXPECT: queues.SYSTEM.average_time = 34.500000 +- 4%
