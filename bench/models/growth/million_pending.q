; A million transactions, each always in a delay.

        GENERATE  ,,,1000000
Again   ADVANCE   (Exponential(1,0,1))
        TRANSFER  ,Again

        RUN       1
