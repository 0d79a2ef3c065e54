; 1.2 has lost a digit in Low, and .69 its point in High. The other functions are as they should be.
Low     FUNCTION  RN1,C6
0,0/.3,.36/.5,.69/.7,.2/.9,2.3/1,7
High    FUNCTION  RN1,C6
0,0/.3,.36/.5,69/.7,1.2/.9,2.3/1,7
Down    FUNCTION  RN1,C3
0,7/.5,1/1,0
Kinds   FUNCTION  RN1,D4
.2,1/.5,3/.7,2/1,4
Tide    FUNCTION  AC1,C4
0,1/6,5/12,1/18,5
        GENERATE  10,FN$Low
        TERMINATE 1
        START     1
; ARGS: check
; STDERR: mistyped_point.q:3:22: warning: `LOW` is a distribution, but its values rise, fall from 0.69 to 0.2, and rise again [point-out-of-order]
; STDERR:     3 | 0,0/.3,.36/.5,.69/.7,.2/.9,2.3/1,7
; STDERR:       |                      ^~ is this value mistyped?
; STDERR: mistyped_point.q:5:15: warning: `HIGH` is a distribution, but its values rise, fall from 69 to 1.2, and rise again [point-out-of-order]
; STDERR:     5 | 0,0/.3,.36/.5,69/.7,1.2/.9,2.3/1,7
; STDERR:       |               ^~ is this value mistyped?
