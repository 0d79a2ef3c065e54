PROCEDURE Fibonacci(Index) IF (Index < 2) THEN RETURN Index; ELSE RETURN Fibonacci(Index-1) + Fibonacci(Index-2);
PROCEDURE IsEven(Number) IF (Number = 0) THEN RETURN 1; ELSE RETURN IsOdd(Number-1);
PROCEDURE IsOdd(Number) IF (Number = 0) THEN RETURN 0; ELSE RETURN IsEven(Number-1);
PROCEDURE Reversed(Text) BEGIN
    TEMPORARY MATRIX Head[1];
    IF (Length(Text) = 0) THEN RETURN "";
    Head[1] = Left(Text,1);
    RETURN Catenate(Reversed(Substring(Text,2,99)), Head[1]);
END;

        GENERATE   ,,,1
        SAVEVALUE  Twentieth,(Fibonacci(20))
        SAVEVALUE  Deep,(IsOdd(9001))
        SAVEVALUE  Text,(Reversed("stressed"))
        TERMINATE  1
        START      1
; EXPECT: savevalues.TWENTIETH = 6765
; EXPECT: savevalues.DEEP = 1
; EXPECT: savevalues.TEXT = "desserts"
