; Nothing else moves the clock. Each wait ends when its condition first holds.
Hour    EQU        60
Night   BVARIABLE  (AC1@1440>=1320)
Shift   FUNCTION   AC1,D3
1500,1/1600,2/9999,3
Tide    FUNCTION   AC1,C3
2000,0/2100,10/2200,0
        PROCEDURE  Open() BEGIN TEMPORARY Now; Now=AC1; RETURN Now>=3000; END;
        GENERATE   ,,,1
        TEST       GE AC1,480
        SAVEVALUE  Plain,AC1
        MARK
        TEST       E M1,0.3
        SAVEVALUE  Age,AC1
        MARK       Came
        TEST       LE 30,MP$Came
        SAVEVALUE  Since,AC1
        TEST       GE (AC1/Hour),9
        SAVEVALUE  Scaled,AC1
        TEST       G AC1,600
        SAVEVALUE  Strict,AC1
        TEST       LE (700-AC1),0
        SAVEVALUE  Falling,AC1
        TEST       GE (AC1^2),640000
        SAVEVALUE  Square,AC1
        TEST       E (AC1\Hour),15
        SAVEVALUE  Whole,AC1
        TEST       E BV$Night,1
        SAVEVALUE  Periodic,AC1
        TEST       E FN$Shift,2
        SAVEVALUE  Step,AC1
        TEST       GE FN$Tide,9
        SAVEVALUE  Slope,AC1
        TEST       E (Open()),1
        SAVEVALUE  Called,AC1
        TERMINATE  1
        START      1
; EXPECT: savevalues.PLAIN = 480 +- 0
; EXPECT: savevalues.AGE = 480.3000000000
; EXPECT: savevalues.SINCE = 510.3000000000
; EXPECT: savevalues.SCALED = 540 +- 0
; EXPECT: savevalues.STRICT = 600.000000000
; EXPECT: savevalues.FALLING = 700 +- 0
; EXPECT: savevalues.SQUARE = 800.000000000
; EXPECT: savevalues.WHOLE = 900 +- 0
; EXPECT: savevalues.PERIODIC = 1320 +- 0
; EXPECT: savevalues.STEP = 1500.000000000
; EXPECT: savevalues.SLOPE = 2090.000000000
; EXPECT: savevalues.CALLED = 3000.000000000
