; The customer is due at 3 and the desk closes at 4. Both happen at 5, in that order, so the customer gets in.
Staff   TIMETABLE
0,1/4,0
Desk    STORAGE   FN$Staff
        GENERATE  3,,,1
        ENTER     Desk
        LEAVE     Desk
        TERMINATE
        RUN       10
; ARGS: run --engine step --dt 5
; EXPECT: storages.DESK.entries = 1
; STDERR: warning: a step of 5 is too coarse to trust: 2 of 2 events were late, by 1.5 on average, and the average delay is 3; try a smaller --dt
