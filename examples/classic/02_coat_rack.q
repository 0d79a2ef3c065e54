; A barbershop with a coat rack (a GPSS/H teaching model).
; Customers come every 18 +- 6 minutes, take half a minute to hang up a coat, and 15 +- 3 for a haircut.
; When does the 100th leave?
; With `--rng h`, expect what GPSS/H printed: at 1780.6667, with Joe busy 0.851 of the time.

        GENERATE  18,6
        ADVANCE   0.5                   ; the coat
        SEIZE     Joe
        ADVANCE   15,3
        RELEASE   Joe
        TERMINATE 1

        START     100

; The answers and their sources are in docs/learn/classic-exercises.md.
; ARGS: run --rng h
; EXPECT: end_time = 1780.6667
; EXPECT: facilities.JOE.utilization = 0.851
; GPSS/H's mean haircut is 15.149 over 100 entries. Here the 101st customer is already in the chair.
; EXPECT: facilities.JOE.entries = 101
; EXPECT: facilities.JOE.average_time = 14.999
