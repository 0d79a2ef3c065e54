; The test reads a parameter through a variable and a procedure, so the last can pass while the first cannot.
Mine    VARIABLE   Ticket()
PROCEDURE Ticket() RETURN P1;
        GENERATE   1,,,3
        ASSIGN     1,AC1
        TEST       E X$Called,V$Mine
        SAVEVALUE  Order,(X$Order#10+P1)
        TERMINATE

        GENERATE   ,,5,1
        SAVEVALUE  Called,3
        ADVANCE    1
        SAVEVALUE  Called,2
        TERMINATE
        RUN        10
; EXPECT: savevalues.ORDER = 32
