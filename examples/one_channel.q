; One channel, with periodic output to show the averages settling:
;     qsc run examples/one_channel.q --every 100000
; Requests come 5 apart on average and take 4 +- 2. Expect a utilisation of 0.8 and, by Pollaczek and Khinchine,
; a wait of 0.2 * (16 + 4/3) / (2 * 0.2) = 8.667.

        GENERATE  (Exponential(1,0,5))
        QUEUE     Line
        SEIZE     Channel
        DEPART    Line
        ADVANCE   4,2
        RELEASE   Channel
        TERMINATE

        RUN       1000000

; EXPECT: facilities.CHANNEL.utilization = 0.8 +- 0.0075
; EXPECT: queues.LINE.average_time = 8.667 +- 0.55
; ARGS: run --every 100000
; EXPECT: snapshots.1.end_time = 100000
; EXPECT: snapshots.10.end_time = 1000000
