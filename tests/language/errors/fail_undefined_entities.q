Tellers STORAGE    2
        GENERATE   FN$Gap
        ENTER      Teller
        TABULATE   Times
        MSAVEVALUE Grid,1,1,V$Cost
        SEIZE      0
        TERMINATE  1
        START      1
; STDERR: fail_undefined_entities.q:2:23: error: function `Gap` is not defined [undefined-entity]
; STDERR:     2 |         GENERATE   FN$Gap
; STDERR:       |                       ^~~ define it with a line such as `Gap FUNCTION RN1,D2`
; STDERR: fail_undefined_entities.q:3:20: error: storage `Teller` is not defined [undefined-entity]
; STDERR:     3 |         ENTER      Teller
; STDERR:       |                    ^~~~~~ did you mean `Tellers`?
; STDERR: fail_undefined_entities.q:4:20: error: table `Times` is not defined [undefined-entity]
; STDERR:     4 |         TABULATE   Times
; STDERR:       |                    ^~~~~ define it with a line such as `Times TABLE M1,10,10,20`
; STDERR: fail_undefined_entities.q:5:20: error: matrix `Grid` is not defined [undefined-entity]
; STDERR:     5 |         MSAVEVALUE Grid,1,1,V$Cost
; STDERR:       |                    ^~~~ define it with a line such as `Grid MATRIX ,3,3`
; STDERR: fail_undefined_entities.q:5:31: error: variable `Cost` is not defined [undefined-entity]
; STDERR:     5 |         MSAVEVALUE Grid,1,1,V$Cost
; STDERR:       |                               ^~~~ define it with a line such as `Cost VARIABLE P1+1`
; STDERR: fail_undefined_entities.q:6:20: error: a facility's number must be 1 or more, not 0 [bad-entity-number]
; STDERR:     6 |         SEIZE      0
; STDERR:       |                    ^
