; Widgets and one oven (after Schriber).
; A worker assembles a widget in 30 +- 5 minutes, fires it in the shared oven for 8 +- 2, and starts the next.
; A widget earns $5; each day a worker costs $30 and the oven $80. How many workers should there be?
; Five. In a week of five 480-minute days, expect 4, 5 and 6 workers to make 238.7, 283.8 and 296.4 widgets.

Workers EQU       5                     ; try --sweep Workers=4..6
Days    EQU       5

        GENERATE  ,,,Workers
Build   ADVANCE   30,5
        SEIZE     Oven
        ADVANCE   8,2
        RELEASE   Oven
        SAVEVALUE Widgets+,1
        TRANSFER  ,Build

        GENERATE  (480*Days)
        SAVEVALUE DailyProfit,(5*X$Widgets/Days - 30*Workers - 80)
        TERMINATE 1

        START     1

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 500 --sweep Workers=4..6
; EXPECT: scenarios.1.metrics.savevalues.WIDGETS.mean = 238.7 +- 0.50
; EXPECT: scenarios.2.metrics.savevalues.WIDGETS.mean = 283.8 +- 0.51
; EXPECT: scenarios.3.metrics.savevalues.WIDGETS.mean = 296.4 +- 0.60
; EXPECT: scenarios.1.metrics.facilities.OVEN.utilization.mean = 0.797 +- 0.0021
; EXPECT: scenarios.2.metrics.facilities.OVEN.utilization.mean = 0.948 +- 0.0020
; EXPECT: scenarios.3.metrics.facilities.OVEN.utilization.mean = 0.989 +- 0.0017
; ARGS: run --sweep Workers=4..6 --metric savevalues.DAILYPROFIT
; EXPECT: scenarios.1.metrics.savevalues.DAILYPROFIT.mean = 38.7 +- 1.6
; EXPECT: scenarios.2.metrics.savevalues.DAILYPROFIT.mean = 53.8 +- 2.3
; EXPECT: scenarios.3.metrics.savevalues.DAILYPROFIT.mean = 36.4 +- 2.8
