; The run stops at 6, inside the first's TERMINATE. The second is on the CEC, current in the SEIZE, with mark time 2.
        GENERATE   1,,,2
        ASSIGN     Kind,(AC1+0.5)
        SEIZE      Desk
        ADVANCE    5
        RELEASE    Desk
        TERMINATE  1
        GENERATE   50,,,,3
        TERMINATE
        START      1,,,1
        START      1
; EXPECT: reports.1.current_events.1.transaction = 3
; EXPECT: reports.1.current_events.1.mark_time = 2
; EXPECT: reports.1.current_events.1.current_block = 3
; EXPECT: reports.1.current_events.1.next_block = 4
; EXPECT: reports.1.current_events.1.parameters.KIND = 2.5
; EXPECT: reports.1.current_events.2 absent
; EXPECT: reports.1.future_events.1.transaction = 2
; EXPECT: reports.1.future_events.1.priority = 3
; EXPECT: reports.1.future_events.1.due_time = 50
; EXPECT: reports.1.future_events.1.current_block = 0
; EXPECT: reports.1.future_events.1.next_block = 7
; EXPECT: end_time = 11
; EXPECT: future_events.1 absent
; STDOUT: CEC XN PRI M1 ASSEM CURRENT NEXT PARAMETER VALUE
; STDOUT: 3 0 2.000 3 3 4
; STDOUT: KIND 2.500
; STDOUT: FEC XN PRI BDT ASSEM CURRENT NEXT PARAMETER VALUE
; STDOUT: 2 3 50.000 2 0 7
