; Arrivals at 3, 6, 9 and a service of 6: at 9 two activities end before either begins again.
Outside POOL      UNLIMITED
Door    POOL      1
Line    POOL
Idle    POOL      1
Come    ACTIVITY  3
        FLOW      Outside,Line
        FLOW      Door,Door
Serve   ACTIVITY  6
        FLOW      Line,Outside
        FLOW      Idle,Idle
        RUN       9
; ARGS: run --hand-run
; STDOUT: Clock Phase Event OUTSIDE DOOR LINE IDLE COME SERVE Events ahead
; STDOUT: 0 start ω 1 0 1
; STDOUT: 3 C SERVE begins ω 0 0 0 6 9 6: COME ends; 9: SERVE ends
; ARGS: run --hand-run --format csv
; STDOUT: time,phase,event,ahead,OUTSIDE,DOOR,LINE,IDLE,COME,SERVE
; STDOUT: 0,C,COME begins,3: COME ends,ω,0,0,1,3,
; STDOUT: 9,A,clock moves,"9: SERVE ends; 9: COME ends",ω,0,1,0,9,9
; STDOUT: 9,B,SERVE ends,9: COME ends,ω,0,1,1,9,
; STDOUT: 9,B,COME ends,,ω,1,2,1,,
; STDOUT: 9,C,COME begins,12: COME ends,ω,0,2,1,12,
; STDOUT: 9,C,SERVE begins,"12: COME ends; 15: SERVE ends",ω,0,1,0,12,15
