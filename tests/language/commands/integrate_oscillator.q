; Position = sin t crosses 0.5 upward at pi/6 and downward at 5 pi/6.
Position EQU        0
Speed   EQU        1
Position INTEGRATE  Speed,0.5,Crossed
Speed   INTEGRATE  -Position
Crossed SAVEVALUE  N$Crossed,AC1
        TERMINATE
        RUN        6
; EXPECT: savevalues.1 = 0.5236
; EXPECT: savevalues.2 = 2.6180
; EXPECT: savevalues.3 absent
; EXPECT: names.POSITION = -0.2794
; EXPECT: names.SPEED = 0.9602
