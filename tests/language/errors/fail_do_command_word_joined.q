EXPERIMENT Try(Size) DoCommand(Catenate("START ",Size));

        GENERATE   ,,3,1
        TERMINATE  1
        CONDUCT    Try("many")
; EXIT: 3
; STDERR: fail_do_command_word_joined.q:1:50: error: `Size` is "many", but only numbers can be joined into DoCommand's text as the model runs
; STDERR:     1 | EXPERIMENT Try(Size) DoCommand(Catenate("START ",Size));
; STDERR:       |                                                  ^
