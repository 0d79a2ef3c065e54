; CLEAR does not reseed, and RMULT does; an empty operand leaves its stream alone. Each run draws a 9-digit number.
Seen    MATRIX     ,4,2
Round   EQU        1

        GENERATE   ,,,1
        MSAVEVALUE Seen,Round,1,(RN1#1E6+RN1#1E3+RN1)
        MSAVEVALUE Seen,Round,2,(RN2#1E6+RN2#1E3+RN2)
        TERMINATE  1
        RMULT      5,6
        START      1,NP
        CLEAR      OFF
Round   EQU        2
        START      1,NP
        CLEAR      OFF
Round   EQU        3
        RMULT      ,6
        START      1,NP
        SHOW       PolyCatenate("same: ",MX$Seen(1,1)=MX$Seen(2,1),MX$Seen(1,1)=MX$Seen(3,1),MX$Seen(1,2)=MX$Seen(3,2))
; STDOUT: same: 001
; ARGS: run --rng world
; STDOUT: same: 001
