; Two calls add 2 and 5.
Total   EQU        0
PROCEDURE Add(Amount) BEGIN Total = Total + Amount; RETURN Total; END;

        GENERATE   ,,,1
        PLUS       (Add(2))
        PLUS       (Add(5)),Sum
        SAVEVALUE  Got,P$Sum
        TERMINATE  1
        START      1
; EXPECT: savevalues.GOT = 7
