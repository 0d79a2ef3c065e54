; A name with no value stands for its system number, which finds the same entity, parameter or function.
Lathe   STORAGE    2
Rate    VARIABLE   6
Tools   FUNCTION   P1,D2
1,Drill/2,Lathe

        GENERATE   ,,,1
        ASSIGN     1,2
        ASSIGN     Tool,FN$Tools
        ENTER      P$Tool
        SAVEVALUE  Used,S$Lathe
        LEAVE      Lathe
        ASSIGN     1,1
        SEIZE      FN$Tools
        SAVEVALUE  Busy,F$Drill
        RELEASE    Drill
        ASSIGN     2,Weight
        ASSIGN     P2,40
        SAVEVALUE  Direct,P$Weight
        ASSIGN     3,Rate
        SAVEVALUE  Computed,V*3
        TEST       E P$Tool,Lathe,Done
        SAVEVALUE  Same,1
Done    TERMINATE  1
        START      1
; EXPECT: savevalues.USED = 1
; EXPECT: savevalues.BUSY = 1
; EXPECT: savevalues.DIRECT = 40
; EXPECT: savevalues.COMPUTED = 6
; EXPECT: savevalues.SAME = 1
; EXPECT: facilities.DRILL.entries = 1
