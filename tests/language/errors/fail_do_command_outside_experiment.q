PROCEDURE Again() DoCommand("RESET");

        GENERATE   ,,3,1
        PLUS       (Again())
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_do_command_outside_experiment.q:1:29: error: DoCommand works only in an experiment, between its runs (at time 3, transaction 1)
; STDERR:     1 | PROCEDURE Again() DoCommand("RESET");
; STDERR:       |                             ^
