Outside POOL      UNLIMITED
Line    POOL
Idle    POOL      1
        FLOW      Line,Idle
Come    ACTIVITY  5
        FLOW      Outside,Line
Serve   ACTIVITY  3
        FLOW      Line,Pay
        FLOW      Idel,Idle
Pay     ACTIVITY  1
        FLOW      Line,Outside,-1
        WHEN      (Q$Outside > 0)
Think   ACTIVITY  P1
        FLOW      Idle,Idle
Alone   ACTIVITY  2
Idle    POOL      2
        ACTIVITY  2
        GENERATE  5
        QUEUE     Line
        TERMINATE
        RUN       10
; STDERR: fail_rules.q:4:9: error: FLOW belongs under an ACTIVITY [no-activity-above]
; STDERR:     4 |         FLOW      Line,Idle
; STDERR:       |         ^~~~
; STDERR: fail_rules.q:5:1: error: `Come` takes nothing from a bounded pool, so it would begin without end [endless-activity]
; STDERR:     5 | Come    ACTIVITY  5
; STDERR:       | ^~~~ give it a virtual entity: `Door POOL 1`, and `FLOW Door,Door` under it
; STDERR: fail_rules.q:8:24: error: `Pay` is an activity, but a FLOW joins two pools: an entity always waits between activities [alternation]
; STDERR:     8 |         FLOW      Line,Pay
; STDERR:       |                        ^~~ put a virtual queue between them: a POOL that this activity and that one share
; STDERR: fail_rules.q:9:19: error: pool `Idel` is not defined [undefined-entity]
; STDERR:     9 |         FLOW      Idel,Idle
; STDERR:       |                   ^~~~ did you mean `Idle`?
; STDERR: fail_rules.q:11:32: error: in FLOW, a count is a constant expression, 0 or more [operand-rule]
; STDERR:    11 |         FLOW      Line,Outside,-1
; STDERR:       |                                ^~
; STDERR: fail_rules.q:12:22: error: the pool `Outside` is unlimited, so it has no attributes or waits [unlimited-pool]
; STDERR:    12 |         WHEN      (Q$Outside > 0)
; STDERR:       |                      ^~~~~~~
; STDERR: fail_rules.q:13:19: error: ACTIVITY cannot read `P1`: it has no transaction of its own [no-transaction-yet]
; STDERR:    13 | Think   ACTIVITY  P1
; STDERR:       |                   ^~
; STDERR: fail_rules.q:15:1: error: `Alone` takes nothing from a bounded pool, so it would begin without end [endless-activity]
; STDERR:    15 | Alone   ACTIVITY  2
; STDERR:       | ^~~~~ give it a virtual entity: `Door POOL 1`, and `FLOW Door,Door` under it
; STDERR: fail_rules.q:16:1: error: `Idle` names a POOL, so it cannot be defined again or given a value [defined-once]
; STDERR:    16 | Idle    POOL      2
; STDERR:       | ^~~~
; STDERR: fail_rules.q:17:9: error: ACTIVITY needs a name before it, to say what it defines [missing-label]
; STDERR:    17 |         ACTIVITY  2
; STDERR:       |         ^~~~~~~~
; STDERR: fail_rules.q:19:19: error: `Line` is a POOL, which only activities change, so QUEUE cannot use it [pool-as-queue]
; STDERR:    19 |         QUEUE     Line
; STDERR:       |                   ^~~~
