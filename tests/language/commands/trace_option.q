; A refused transaction gets its row when it enters the SEIZE, within the RELEASE.
        GENERATE   ,,,2
Take    SEIZE      Desk
        ADVANCE    1.5
        RELEASE    Desk
        TERMINATE  1
        START      1,NP
; ARGS: run --trace moves.csv
; FILE moves.csv: time,transaction,block,type,label,line
; FILE moves.csv: 0,1,1,GENERATE,,2
; FILE moves.csv: 0,1,2,SEIZE,TAKE,3
; FILE moves.csv: 0,1,3,ADVANCE,,4
; FILE moves.csv: 0,2,1,GENERATE,,2
; FILE moves.csv: 1.5,1,4,RELEASE,,5
; FILE moves.csv: 1.5,2,2,SEIZE,TAKE,3
; FILE moves.csv: 1.5,1,5,TERMINATE,,6
