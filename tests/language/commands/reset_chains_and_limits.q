; The limit of 3 is not renewed. The chain holds 2 at the RESET, at 5, and 3 from 6 to 10.
        GENERATE   2,,,3
        LINK       Shelf,FIFO
        RUN        5,NP
        RESET
        RUN        5
; EXPECT: user_chains.SHELF.entries = 3
; EXPECT: user_chains.SHELF.max = 3
; EXPECT: user_chains.SHELF.average_content = 2.8
; EXPECT: blocks.1.entries = 1
; EXPECT: blocks.2.entries = 3
