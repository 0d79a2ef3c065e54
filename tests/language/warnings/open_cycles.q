; Parts come from a store that nothing refills, and pile up when they are done.
Raw     POOL      10
Half    POOL
Done    POOL
Spare   POOL      1
Idle    POOL      1
Cut     ACTIVITY  2
        FLOW      Raw,Half
        FLOW      Idle,Idle
Drill   ACTIVITY  3
        FLOW      Half,Done
        RUN       100
; ARGS: check
; STDERR: open_cycles.q:2:1: warning: the pool `RAW` lies on no cycle [no-cycle]
; STDERR:     2 | Raw     POOL      10
; STDERR:       | ^~~ no FLOW gives to it, so it only drains
; STDERR: open_cycles.q:3:1: warning: the pool `HALF` lies on no cycle [no-cycle]
; STDERR:     3 | Half    POOL
; STDERR:       | ^~~~ lead its entities back to it, through an UNLIMITED pool if they leave
; STDERR: open_cycles.q:4:1: warning: the pool `DONE` lies on no cycle [no-cycle]
; STDERR:     4 | Done    POOL
; STDERR:       | ^~~~ no FLOW takes from it, so it only fills
; STDERR: open_cycles.q:5:1: warning: the pool `SPARE` lies on no cycle [no-cycle]
; STDERR:     5 | Spare   POOL      1
; STDERR:       | ^~~~~ no FLOW names it
