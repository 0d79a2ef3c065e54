; M/M/1 sends a Poisson stream on, so the second station is M/D/1, with a wait of 0.1 * 25 / (2 * 0.5). What that sends
; on is not Poisson: the third has a load, and nothing exact.
        ARRIVE    0.1
        QUEUE     First
        SEIZE     First
        DEPART    First
        ADVANCE   (Exponential(1,0,5))
        RELEASE   First
        QUEUE     Stage
        QUEUE     Second
        SEIZE     Second
        DEPART    Second
        ADVANCE   5
        RELEASE   Second
        DEPART    Stage
        QUEUE     Third
        SEIZE     Third
        DEPART    Third
        ADVANCE   (Exponential(1,0,5))
        RELEASE   Third
        TERMINATE 1
        START     500000
; ARGS: check
; STDOUT: facilities.THIRD 0.1 5 1 0.5
; EXPECT: theory.queues.FIRST.average_time = 5
; EXPECT: theory.queues.SECOND.average_time = 2.500000
; EXPECT: theory.queues.STAGE.average_time = 7.500000
; EXPECT: theory.queues.THIRD.average_time absent
; ARGS: run
; EXPECT: queues.FIRST.average_time = 5 +- 4%
; EXPECT: queues.SECOND.average_time = 2.500000 +- 4%
; EXPECT: queues.STAGE.average_time = 7.500000 +- 4%
