; Arguments are copies, a temporary hides the global from its own call only, and the later of two procedures counts.
Level   EQU        1
Cube    MATRIX     ,2,2,2,2,2,2
PROCEDURE Inner() RETURN 99;
PROCEDURE Inner() RETURN Level;
PROCEDURE Change(Level) Level = 50;
PROCEDURE Outer() BEGIN
    TEMPORARY Level;
    TEMPORARY MATRIX Local[2,3];
    Level = 7;
    Change(Level);
    Local[2,3] = Level # 10 + Inner();
    Cube[2,1,2,1,2,2] = Local[2,3] + P1;
    Created = Cube[2,1,2,1,2,2];
END;

        GENERATE   ,,,1
        ASSIGN     1,100
        SAVEVALUE  Result,(Outer())
        SAVEVALUE  Global,Created
        TERMINATE  1
        START      1
; EXPECT: savevalues.RESULT = 0
; EXPECT: savevalues.GLOBAL = 171
; EXPECT: matrices.CUBE.cells.2,1,2,1,2,2 = 171
; EXPECT: names.LEVEL = 1
