; Only CLOSE saves a data stream.
        GENERATE  1
        OPEN      "notes.dat"
        WRITE     "lost"
        TERMINATE 1
        START     1
; ARGS: run -O0
; EXIT: 0
; STDERR: stream_never_closed.q:6:9: warning: `notes.dat` was not written, since no CLOSE came after the last WRITE (at time 1)
; STDERR:     6 |         START     1
; STDERR:       |         ^
