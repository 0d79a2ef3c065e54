; The timer's TERMINATE cannot be reached.
        GENERATE  10
Out     TERMINATE
        GENERATE  480
        TRANSFER  ,Out
        TERMINATE 1
EXPERIMENT Once() BEGIN
  DoCommand("START 1,NP");
END;
        CONDUCT   Once()
; EXIT: 3
; STDERR: fail_endless_docommand.q:6:9: warning: no transaction can reach this block [unreachable]
; STDERR:     6 |         TERMINATE 1
; STDERR:       |         ^~~~~~~~~~~
; STDERR: fail_endless_docommand.q:8:13: warning: no TERMINATE counts this START down [start-never-ends]
; STDERR:     8 |   DoCommand("START 1,NP");
; STDERR:       |             ^~~~~~~~~~~~ write `TERMINATE 1` where a transaction should count, or use RUN for a time
; STDERR: fail_endless_docommand.q:8:13: error: this run would never end: the model goes on for ever, and no TERMINATE counts START down
; STDERR:     8 |   DoCommand("START 1,NP");
; STDERR:       |             ^
; STDERR: note: write `TERMINATE 1` where a transaction should count, or give `--run TIME`
