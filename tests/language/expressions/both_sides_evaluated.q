; Left first, and the right even when the left decides.
Order   EQU        0
PROCEDURE Note(Digit,Result) BEGIN Order = Order#10 + Digit; RETURN Result; END;

        GENERATE   ,,,1
        PLUS       (Note(1,0)&Note(2,1))
        PLUS       (Note(3,1)|Note(4,1))
        TEST       E (Note(5,0)),(Note(6,0)),Done
Done    TERMINATE  1
        START      1
; EXPECT: names.ORDER = 123456
