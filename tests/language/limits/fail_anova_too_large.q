; 110,000 results.
Runs    MATRIX    ,1100,100
        INITIAL   Runs,1
        SHOW      ANOVA(Runs,2,1)
        GENERATE  1
        TERMINATE 1
        START     1
; ARGS: run -O0
; EXIT: 3
; STDERR: fail_anova_too_large.q:4:19: error: the matrix is past ANOVA's limit of 100000 results
; STDERR:     4 |         SHOW      ANOVA(Runs,2,1)
; STDERR:       |                   ^
