PROCEDURE Down(Depth) RETURN Down(Depth+1);

        GENERATE   ,,3,1
        ADVANCE    (Down(1))
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_endless_recursion.q:1:11: error: procedures or variables call each other more than 10000 deep; does the recursion end? (at time 3, transaction 1)
; STDERR:     1 | PROCEDURE Down(Depth) RETURN Down(Depth+1);
; STDERR:       |           ^
