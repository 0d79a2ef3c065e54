Kind    FUNCTION   RN1,X2
0,1/1,2
Few     FUNCTION   RN1,C3
0,1/1,2
Back    FUNCTION   AC1,D2
5,1/4,2
List    FUNCTION   AC1,L2
1,1/3,2
Above   FUNCTION   RN1,D2
.5,1/100,2
Short   FUNCTION   RN1,D2
.5,1/.9,2
Drawn   FUNCTION   RN1,L1
1,1
Curve   FUNCTION   AC1,C2
0,Q1/1,2
        GENERATE   1
        TERMINATE  1
        START      1
; STDERR: fail_functions.q:1:24: error: a FUNCTION's operand B is C, D, E, L or M and the number of its points, as in `D4` [function-type]
; STDERR:     1 | Kind    FUNCTION   RN1,X2
; STDERR:       |                        ^~
; STDERR: fail_functions.q:3:24: error: `C3` promises 3 points, but 2 follow [point-count]
; STDERR:     3 | Few     FUNCTION   RN1,C3
; STDERR:       |                        ^~
; STDERR: fail_functions.q:6:5: error: the points must be in rising order, but 4 comes after 5 [points-out-of-order]
; STDERR:     6 | 5,1/4,2
; STDERR:       |     ^
; STDERR: fail_functions.q:8:5: error: a list function's points are numbered from 1, so this must be 2 [list-position]
; STDERR:     8 | 1,1/3,2
; STDERR:       |     ^
; STDERR: fail_functions.q:10:6: error: a function of RN has cumulative probabilities from 0 to 1 here, not 100 [bad-probability]
; STDERR:    10 | .5,1/100,2
; STDERR:       |      ^~~
; STDERR: fail_functions.q:12:6: error: the cumulative probabilities must end at 1, not 0.9 [probabilities-end]
; STDERR:    12 | .5,1/.9,2
; STDERR:       |      ^~
; STDERR: fail_functions.q:13:20: error: in a list function, the argument cannot be RN; use type D [operand-rule]
; STDERR:    13 | Drawn   FUNCTION   RN1,L1
; STDERR:       |                    ^~~
; STDERR: fail_functions.q:16:3: error: a continuous function's value must be a number written out [number-expected]
; STDERR:    16 | 0,Q1/1,2
; STDERR:       |   ^~
