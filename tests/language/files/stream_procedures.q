; A stream with no name lives in memory. Seek returns the old position.
PROCEDURE Use() BEGIN
    TEMPORARY Text;
    Text = PolyCatenate(Open(1,""), Write(1,"a"), Write(1,"b"), Seek(1,1));
    Text = PolyCatenate(Text, Read(1), Read(1), "[", Read(1), "]", Close(1));
    Open(2,"new.dat");
    Write(2,Text);
    RETURN Close(2);
END;

        GENERATE   ,,,1
        PLUS       (Use())
        TERMINATE  1
        START      1,NP
; FILE new.dat: 0003ab[]0
