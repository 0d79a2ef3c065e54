; The last one aboard frees every place, and a copy leaves the dock in its parent's stead.
Ferry   STORAGE   10
Dock    STORAGE   5
        GENERATE  10
        ENTER     Ferry
        TEST E    S$Ferry,10,Done
        LEAVE     Ferry,10
Done    TERMINATE 1

        GENERATE  10
        ENTER     Dock
        SPLIT     1,Tug
        TERMINATE
Tug     ADVANCE   5
        LEAVE     Dock
        TERMINATE
        START     100
; ARGS: check
; EXIT: 0
