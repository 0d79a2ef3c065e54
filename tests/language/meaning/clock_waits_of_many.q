; Each waits 30 from its own random arrival, whatever else happens meanwhile.
        ARRIVE     0.2
        TEST       GE M1,30
        SAVEVALUE  Wrong+,(M1/=30)
        TERMINATE  1
        START      2000
; EXPECT: savevalues.WRONG = 0
