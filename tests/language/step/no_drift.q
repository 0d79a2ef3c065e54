; A million delays of 3 ticks. 0.1 and 0.3 are not binary fractions, yet nothing is late.
        GENERATE  0.3
        TERMINATE 1
        START     1000000
; ARGS: run --engine step --dt 0.1
; EXPECT: end_time = 300000
; EXPECT: step.late = 0
; EXPECT: step.too_coarse = false
; ARGS: run --engine step --dt 0.3
; EXPECT: end_time = 300000
; EXPECT: step.late = 0
; ARGS: run --engine step --dt 0.1 --run 0.9
; EXPECT: blocks.1.entries = 3
; ARGS: run --engine step --dt 0.1 --warmup 0.6 --run 0.3
; EXPECT: blocks.1.entries = 1
