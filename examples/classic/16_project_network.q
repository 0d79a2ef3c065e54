; A project network (after Schriber).
; Nine tasks lead from node 1 to node 7. A task can begin when all tasks into its first node are done and its workers
; are free. Node 5 also waits for node 4. How long does the project take?
; With workers to spare, expect 58.6: more than the 57 of the longest path by mean times, 1-3-4-7. Expect 62.6 with
; 8 workers and 117.0 with 5; those two depend on who gets freed workers first, and so on the order of the blocks.

Workers EQU       20                    ; try --sweep Workers=5..12

Crew    STORAGE   Workers

; Tasks wait at a TEST, not at the ENTER, so that workers who finish one go straight on to the next on their path.
        GENERATE  ,,,1
        SPLIT     1,Task13

        TEST GE   R$Crew,4              ; task 1-2
        ENTER     Crew,4
        ADVANCE   14,6
        LEAVE     Crew,4
        SPLIT     1,Task24

        TEST GE   R$Crew,5              ; task 2-5
        ENTER     Crew,5
        ADVANCE   18,4
        LEAVE     Crew,5
Node5   ASSEMBLE  2

        TEST GE   R$Crew,2              ; task 5-7
        ENTER     Crew,2
        ADVANCE   8,3
        LEAVE     Crew,2
        TRANSFER  ,Node7

Task24  TEST GE   R$Crew,3
        ENTER     Crew,3
        ADVANCE   10,3
        LEAVE     Crew,3
        TRANSFER  ,Node4

Task13  TEST GE   R$Crew,3
        ENTER     Crew,3
        ADVANCE   20,9
        LEAVE     Crew,3
        SPLIT     1,Task34

        TEST GE   R$Crew,1              ; task 3-6
        ENTER     Crew,1
        ADVANCE   25,7
        LEAVE     Crew,1

        TEST GE   R$Crew,4              ; task 6-7
        ENTER     Crew,4
        ADVANCE   10,3
        LEAVE     Crew,4
        TRANSFER  ,Node7

Task34  TEST GE   R$Crew,2
        ENTER     Crew,2
        ADVANCE   22,5
        LEAVE     Crew,2
Node4   ASSEMBLE  2
        SPLIT     1,Node5

        TEST GE   R$Crew,4              ; task 4-7
        ENTER     Crew,4
        ADVANCE   15,5
        LEAVE     Crew,4

Node7   ASSEMBLE  3
        TERMINATE 1

        START     1

; The answers and their sources are in docs/learn/classic-exercises.md. A tolerance is four combined standard errors.
; ARGS: run --replications 20000 --sweep Workers=20,8,5
; EXPECT: scenarios.1.metrics.end_time.mean = 58.58 +- 0.24
; EXPECT: scenarios.2.metrics.end_time.mean = 62.63 +- 0.19
; EXPECT: scenarios.3.metrics.end_time.mean = 117.00 +- 0.34
