; A data stream that is never closed is saved when the run ends.
        GENERATE  1
        OPEN      "notes.dat"
        WRITE     "kept"
        TERMINATE 1
        START     1
; ARGS: run -O0
; FILE notes.dat: kept
