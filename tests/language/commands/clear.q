; Each run makes transactions 1 and 2 again, and adds 2 to what CLEAR has left.
Grid    MATRIX     ,1,1
Room    STORAGE    2
Times   TABLE      AC1,0,1,2
Kept    EQU        7
        INITIAL    X$Sum,10
        GENERATE   3,,,2
        SAVEVALUE  Sum+,1
        MSAVEVALUE Grid+,1,1,1
        SAVEVALUE  Last,XN1
        SAVEVALUE  Numbers,GN$Seen
        JOIN       Seen,XN1
        JOIN       Club
        TABULATE   Times
        ENTER      Room
        LINK       Shelf,FIFO,First
First   SEIZE      Desk
        LOGIC      I Lamp
        FUNAVAIL   Other
        ADVANCE    100
        RELEASE    Desk
        LEAVE      Room
        TERMINATE
        RUN        10
        CLEAR      OFF
        REPORT
        RUN        10
        CLEAR
        RUN        10
        CLEAR      ON
        REPORT     ,NOW
; EXPECT: reports.2.end_time = 0
; EXPECT: reports.2.facilities.DESK.owner = 0
; EXPECT: reports.2.facilities.OTHER.available = true
; EXPECT: reports.2.storages.ROOM.remaining = 2
; EXPECT: reports.2.user_chains.SHELF.size = 0
; EXPECT: reports.2.transaction_groups.CLUB.size = 0
; EXPECT: reports.2.logic_switches.LAMP = 1
; EXPECT: reports.3.savevalues.SUM = 14
; EXPECT: reports.3.matrices.GRID.cells.1,1 = 4
; EXPECT: reports.3.logic_switches.LAMP = 0
; EXPECT: reports.3.savevalues.LAST = 2
; EXPECT: reports.3.savevalues.NUMBERS = 1
; EXPECT: reports.3.tables.TIMES.entries = 2
; EXPECT: reports.3.facilities.DESK.entries = 1
; EXPECT: reports.3.user_chains.SHELF.size = 1
; EXPECT: reports.4.savevalues.SUM = 2
; EXPECT: reports.4.matrices.GRID.cells.1,1 = 2
; EXPECT: reports.4.logic_switches.LAMP = 1
; EXPECT: reports.4.end_time = 10
; EXPECT: reports.4.names.KEPT = 7
; EXPECT: savevalues.SUM = 0
