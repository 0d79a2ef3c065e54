; The first passes, those at 2 and 3 wait to 5 and 9; the chain is empty at 13, so the one at 20 passes again.
        GENERATE   1,,,3
Wait    LINK       Line,FIFO,Serve
Serve   SEIZE      Desk
        ADVANCE    4
        RELEASE    Desk
        UNLINK     Line,Serve,1
        TERMINATE  1

        GENERATE   ,,20,1
        TRANSFER   ,Wait
        START      4
; EXPECT: end_time = 24
; EXPECT: user_chains.LINE.entries = 2
; EXPECT: user_chains.LINE.max = 2
; EXPECT: user_chains.LINE.average_time = 4.5
; EXPECT: user_chains.LINE.average_content = 0.375
; EXPECT: blocks.2.entries = 4
