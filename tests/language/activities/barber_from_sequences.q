; The barber with given times: cuts begin at 15 and 58. Unlike a GENERATE, an activity does not stop when its sequence
; runs out, at 111.
Gaps    SEQUENCE  15,32,24,40
Cuts    SEQUENCE  43,36,34,28
Outside POOL      UNLIMITED
Door    POOL      1
Line    POOL
Idle    POOL      1
Come    ACTIVITY  FN$Gaps
        FLOW      Outside,Line
        FLOW      Door,Door
Cut     ACTIVITY  FN$Cuts
        FLOW      Line,Outside
        FLOW      Idle,Idle
        RUN       70
; EXPECT: activities.CUT.entries = 2
; EXPECT: queues.LINE.average_time = 5.5000
; ARGS: run --run 156
; EXIT: 3
; STDERR: barber_from_sequences.q:9:19: error: the sequence `GAPS` has no value left (at time 111)
; STDERR:     9 | Come    ACTIVITY  FN$Gaps
; STDERR:       |                   ^
