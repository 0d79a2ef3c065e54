        GENERATE  3
        TERMINATE 1
        START     2
; ARGS: run --hand-run --format json
; EXIT: 2
; STDERR: error: --hand-run comes as text or as csv
; STDERR: Pass --help to see the options.
; ARGS: run --hand-run --replications 3
; EXIT: 2
; STDERR: error: --hand-run cannot go with --replications: it is for a single run, such as `--replication 1` alone
; STDERR: Pass --help to see the options.
