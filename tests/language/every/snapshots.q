; Jobs of 4 come at 10, 20, 30. A snapshot holds all that happened at its time, and its averages run up to that time.
        GENERATE  10
        SEIZE     Clerk
        ADVANCE   4
        RELEASE   Clerk
        TERMINATE 1
        START     3
; ARGS: run --every 10
; EXPECT: snapshots.1.end_time = 10
; EXPECT: snapshots.1.facilities.CLERK.entries = 1
; EXPECT: snapshots.2.facilities.CLERK.utilization = 0.2000
; EXPECT: snapshots.3.end_time = 30
; EXPECT: snapshots.4 absent
; EXPECT: end_time = 34
; EXPECT: facilities.CLERK.utilization = 0.35294
; ARGS: run --every 12
; STDOUT: INTERMEDIATE REPORT at time 12.000
; STDOUT: CLERK 1 0.167 2.000 1 1 0 0 0 0
; STDOUT: INTERMEDIATE REPORT at time 24.000
; STDOUT: CLERK 3 0.353 4.000 1 0 0 0 0 0
; EXPECT: snapshots.1.facilities.CLERK.utilization = 0.16667
; EXPECT: snapshots.2.facilities.CLERK.utilization = 0.33333
; ARGS: run --every 17
; EXPECT: snapshots.2.end_time = 34
; EXPECT: snapshots.2.blocks.5.entries = 3
; ARGS: run --every 0.1 --run 0.3
; EXPECT: snapshots.3.end_time = 0.3
; ARGS: run --every 100
; EXPECT: snapshots.1 absent
; EXPECT: end_time = 34
; ARGS: run --every 0
; EXIT: 2
; STDERR: error: --every: expected a number above 0, not `0`
; STDERR: Pass --help to see the options.
