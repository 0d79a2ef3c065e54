; Each result is a digit.
        GENERATE   ,,,1
        SAVEVALUE  Signs,(PolyCatenate(1<2,2<=2,1>2,2>=3,2=2,2!=2,1/=2))
        SAVEVALUE  Words,(PolyCatenate(1'L'2,2'LE'2,1'G'2,2'GE'3,2'E'2,2'NE'2))
        SAVEVALUE  Joined,(PolyCatenate(5&0.5,5&0,0|-1,0|0,2'AND'3,0'OR'0,'NOT'3,~0))
; 1 | (0 & 0); 0 = (1 > 2); (1 + 1) < 3; (2 = 2) & 3; (3 > 2) > 1
        SAVEVALUE  Ranked,(PolyCatenate(1|0&0,0=1>2,1+1<3,2=2&3,3>2>1))
        TERMINATE  1
        START      1
; EXPECT: savevalues.SIGNS = "1100101"
; EXPECT: savevalues.WORDS = "110010"
; EXPECT: savevalues.JOINED = "10101001"
; EXPECT: savevalues.RANKED = "11110"
