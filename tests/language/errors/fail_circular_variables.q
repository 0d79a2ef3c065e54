Hen     VARIABLE   V$Egg
Egg     VARIABLE   V$Hen+1

        GENERATE   ,,3,1
        ADVANCE    V$Hen
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_circular_variables.q:2:20: error: procedures or variables call each other more than 10000 deep; does the recursion end? (at time 3, transaction 1)
; STDERR:     2 | Egg     VARIABLE   V$Hen+1
; STDERR:       |                    ^
