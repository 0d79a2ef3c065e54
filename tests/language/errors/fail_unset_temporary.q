PROCEDURE Late() BEGIN TEMPORARY Time; RETURN Time+1; END;

        GENERATE   ,,3,1
        ADVANCE    (Late())
        TERMINATE  1
        START      1
; EXIT: 3
; STDERR: fail_unset_temporary.q:1:47: error: `Time` has not been given a value (at time 3, transaction 1)
; STDERR:     1 | PROCEDURE Late() BEGIN TEMPORARY Time; RETURN Time+1; END;
; STDERR:       |                                               ^
