; A repair of no time is counted and delays nobody. The facility is reached by number, from a parameter.
        FAILURES  2,4,0
        GENERATE  ,,,1
        ASSIGN    Machine,2
        SEIZE     P$Machine
        ADVANCE   10
        RELEASE   P$Machine
        TERMINATE 1
        START     1
; EXPECT: end_time = 10
; EXPECT: facilities.2.failures = 2
; EXPECT: facilities.2.availability = 1
