; Levels of 1, 2, 3 and 5, 7 (a cell is unspecified): means 2 and 6, grand mean 3.6. Between: 3 x 1.6^2 + 2 x 2.4^2
; = 19.2. Within: 2 + 2 on 3 degrees. F(1,3) = 10.13 and t(3) = 3.182 in the tables, so the first mean is +- 2.122.
Data    MATRIX     ,2,3
Data_Residuals TABLE      0,-0.5,1,3
        INITIAL    Data,UNSPECIFIED
        INITIAL    MX$Data(1,1),1
        INITIAL    MX$Data(1,2),2
        INITIAL    MX$Data(1,3),3
        INITIAL    MX$Data(2,1),5
        INITIAL    MX$Data(2,3),7
EXPERIMENT Analyse() Error = ANOVA(Data,2,1);
        CONDUCT    Analyse()
        SHOW       INT(Error#1000)
        SHOW       TC$Data_Residuals#10+TD$Data_Residuals
; STDOUT: A 19.200 1 19.200 14.400 10.13
; STDOUT: Error 4.000 3 1.333
; STDOUT: Total 23.200 4
; STDOUT: 1 3 2.000 1.000 3.000 -0.122 to 4.122
; STDOUT: 1154
; STDOUT: 51
