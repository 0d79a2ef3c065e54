; Its transactions have other fields than the shop's, and it uses most parts of a run's state.
Rate    TIMETABLE 100
0,0.5/50,0.2
Beds    STORAGE   4
Stay    TABLE     M1,5,5,10
        FAILURES  Doctor,(Exponential(1,0,40)),0.7
        ARRIVE    FN$Rate
        PRIORITY  (DUniform(1,0,2))
        ASSIGN    (PR+1),(Catenate("class ",PR))
        QUEUE     (PR+1)
        ENTER     Beds,,12.5,Leaves
        DEPART    (PR+1)
        PREEMPT   Doctor,PR
        ADVANCE   1.5,1
        RETURN    Doctor
        TEST GE   M1,8.1
        LEAVE     Beds
        TABULATE  Stay
        TERMINATE
Leaves  DEPART    (PR+1)
        TERMINATE
        RUN       300
