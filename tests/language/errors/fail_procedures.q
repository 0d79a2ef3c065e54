PROCEDURE Faulty(Size) BEGIN
    TEMPORARY MATRIX Size[2];
    TEMPORARY MATRIX Grid[2];
    RETURN Grid;
    Done = 1;
    GOTO Nowhere;
END;
        GENERATE   1
Done    TERMINATE  1
        START      1
; STDERR: fail_procedures.q:2:22: error: `Size` is declared twice in this procedure [declared-twice]
; STDERR:     2 |     TEMPORARY MATRIX Size[2];
; STDERR:       |                      ^~~~
; STDERR: fail_procedures.q:4:12: error: `Grid` is a matrix, so it needs indices in square brackets [matrix-as-value]
; STDERR:     4 |     RETURN Grid;
; STDERR:       |            ^~~~
; STDERR: fail_procedures.q:5:5: error: `Done` labels a block, so it cannot be given a value [label-assigned]
; STDERR:     5 |     Done = 1;
; STDERR:       |     ^~~~
; STDERR: fail_procedures.q:6:10: error: no statement in this procedure is labelled `Nowhere` [unknown-goto]
; STDERR:     6 |     GOTO Nowhere;
; STDERR:       |          ^~~~~~~
