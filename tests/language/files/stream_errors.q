; A stream that is not open takes the exit, and CLOSE gives the first code. A file in a missing folder is unwritable.
        GENERATE   ,,,1
        READ       1,1,Two
        TERMINATE
Two     WRITE      "x",1
        CLOSE      1,1
        WRITE      "x",2,Three
        TERMINATE
Three   CLOSE      2,2
        CLOSE      3,3
        SEEK       1,4
        CLOSE      4,4
        OPEN       "missing/out.dat",5
        WRITE      "x",5
        CLOSE      5,5,Four
        TERMINATE
Four    OPEN       ".",6,Five
        TERMINATE
Five    CLOSE      6,6
        SAVEVALUE  Codes,(PolyCatenate(P1," ",P2," ",P3," ",P4," ",P5," ",P6))
        TERMINATE  1
        START      1
; EXPECT: savevalues.CODES = "22 32 43 51 41 11"
; STDERR: stream_errors.q:15:9: warning: cannot write `missing/out.dat`: No such file or directory (at time 0, transaction 1)
; STDERR:    15 |         CLOSE      5,5,Four
; STDERR:       |         ^
