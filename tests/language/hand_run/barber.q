; Customers arrive at 15, 47, 71, 111, 133, start at 15, 58, 94, 128 and leave at 58, 94, 128, 156.
Gaps    SEQUENCE  15,32,24,40,22
Cuts    SEQUENCE  43,36,34,28
        GENERATE  FN$Gaps
        QUEUE     Line
        SEIZE     Barber
        DEPART    Line
        ADVANCE   FN$Cuts
        RELEASE   Barber
        TERMINATE 1
        START     4
; ARGS: run --hand-run
; STDOUT: Clock Event LINE BARBER Events ahead
; STDOUT: 0 start 0 idle 15: #1 arrives
; STDOUT: 15 #1 arrives, seizes BARBER 0 #1 47: #2 arrives; 58: #1 ends delay
; STDOUT: 47 #2 arrives 1 #1 58: #1 ends delay; 71: #3 arrives
; STDOUT: 133 #5 arrives 1 #4 156: #4 ends delay
; STDOUT: BARBER 5 0.904 28.200 1 5 0 0 0 0
; ARGS: run --hand-run --format csv
; STDOUT: time,phase,event,ahead,LINE,BARBER
; STDOUT: 15,,"#1 arrives, seizes BARBER","47: #2 arrives; 58: #1 ends delay",0,#1
; STDOUT: 47,,#2 arrives,"58: #1 ends delay; 71: #3 arrives",1,#1
; STDOUT: 58,,"#1 releases BARBER; #2 seizes BARBER; #1 is done","71: #3 arrives; 94: #2 ends delay",0,#2
; STDOUT: 71,,#3 arrives,"94: #2 ends delay; 111: #4 arrives",1,#2
; STDOUT: 94,,"#2 releases BARBER; #3 seizes BARBER; #2 is done","111: #4 arrives; 128: #3 ends delay",0,#3
; STDOUT: 111,,#4 arrives,"128: #3 ends delay; 133: #5 arrives",1,#3
; STDOUT: 128,,"#3 releases BARBER; #4 seizes BARBER; #3 is done","133: #5 arrives; 156: #4 ends delay",0,#4
; STDOUT: 133,,#5 arrives,156: #4 ends delay,1,#4
; STDOUT: 156,,"#4 releases BARBER; #5 seizes BARBER; #4 is done",,1,#5
