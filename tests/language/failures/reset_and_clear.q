; Down in 10-14 and 24-28. RESET and CLEAR each come during a repair.
        FAILURES  Mill,10,4
        GENERATE  ,,,1
        SEIZE     Mill
        ADVANCE   1000
        RELEASE   Mill
        TERMINATE
        RUN       12
        RESET
        RUN       13                        ; down 2 + 1
        CLEAR
        RUN       20                        ; down 4
; EXPECT: reports.2.facilities.MILL.availability = 0.76923
; EXPECT: reports.2.facilities.MILL.failures = 1
; EXPECT: reports.2.facilities.MILL.entries = 1
; EXPECT: reports.2.facilities.MILL.average_time = 10
; EXPECT: reports.3.facilities.MILL.availability = 0.8000
; EXPECT: reports.3.facilities.MILL.utilization = 0.8000
; EXPECT: reports.3.facilities.MILL.failures = 1
