; One call makes 100 MB of strings, while others wait in a temporary, an argument and an unfinished expression.
PROCEDURE Churn(Kept) BEGIN
  TEMPORARY Own, Turn, Spare;
  Own = Catenate("b",2);
  Turn = 0;
  WHILE (Turn < 1000) DO BEGIN Spare = Copies("x",100000); Turn = Turn + 1; END;
  RETURN Catenate(Kept,Own);
END;
        GENERATE  1
        SAVEVALUE Note,(Catenate(Catenate("c",3),Churn(Catenate("a",1))))
        TERMINATE 1
        START     1
; ARGS: run -O0 --max-memory 2MB
; EXPECT: savevalues.NOTE = "c3a1b2"
; ARGS: run --max-memory 2MB
; EXPECT: savevalues.NOTE = "c3a1b2"
