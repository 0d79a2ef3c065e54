; Arrivals every 4, service 10. At the RESET, at 14, the second has just got the desk and the third waits. To 24 the
; line holds 1 until 16, 2 until 20, 3 until 24: an area of 22. The wait of 8 to 14 is tabulated whole.
Waits   QTABLE     Line,0,10,3
Room    STORAGE    9
        GENERATE   4,,,5
        ENTER      Room
        QUEUE      Line
        SEIZE      Desk
        DEPART     Line
        ADVANCE    10
        RELEASE    Desk
        LEAVE      Room
        SAVEVALUE  Served+,1
        TERMINATE  1
        START      1,NP
        RESET
        START      1
; EXPECT: start_time = 14
; EXPECT: end_time = 24
; EXPECT: savevalues.SERVED = 2
; EXPECT: blocks.1.entries = 2
; EXPECT: blocks.3.entries = 3
; EXPECT: blocks.4.entries = 2
; EXPECT: blocks.10.entries = 1
; EXPECT: facilities.DESK.entries = 2
; EXPECT: facilities.DESK.utilization = 1
; EXPECT: facilities.DESK.average_time = 5
; EXPECT: queues.LINE.entries = 4
; EXPECT: queues.LINE.max = 3
; EXPECT: queues.LINE.zero_entries = 0
; EXPECT: queues.LINE.average_content = 2.2
; EXPECT: storages.ROOM.entries = 4
; EXPECT: storages.ROOM.min = 2
; EXPECT: storages.ROOM.max = 4
; EXPECT: storages.ROOM.average_content = 3.2
; EXPECT: tables.WAITS.entries = 1
; EXPECT: tables.WAITS.mean = 6
