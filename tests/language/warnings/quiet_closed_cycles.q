; Customers come from one unlimited pool and go to another: both are the outside.
Street  POOL      UNLIMITED
Home    POOL      UNLIMITED
Door    POOL      1
Line    POOL
Come    ACTIVITY  5
        FLOW      Street,Line
        FLOW      Door,Door
Pay     ACTIVITY  3
        FLOW      Line,Home
        RUN       100
; ARGS: check
; EXIT: 0
