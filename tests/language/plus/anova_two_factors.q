; Cell = 10 i + 2 j + 4 i j +- 1, so the means are 16, 22, 30, 40. The effects are +-8, +-4 and +-1 over 8 results.
Data    MATRIX     ,2,2,2
PROCEDURE Fill(Row, Column) BEGIN
    Data[Row,Column,1] = 10#Row + 2#Column + 4#Row#Column - 1;
    Data[Row,Column,2] = Data[Row,Column,1] + 2;
END;
EXPERIMENT Analyse() BEGIN
    Fill(1,1); Fill(1,2); Fill(2,1); Fill(2,2);
    ANOVA(Data,3,2);
    ANOVA(Data,3,1);
END;
        CONDUCT    Analyse()
; STDOUT: A 512.000 1 512.000 256.000 7.71
; STDOUT: B 128.000 1 128.000 64.000 7.71
; STDOUT: AB 8.000 1 8.000 4.000 7.71
; STDOUT: Error 8.000 4 2.000
; STDOUT: Total 656.000 7
; STDOUT: Error 16.000 5 3.200
