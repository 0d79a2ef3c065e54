; After the desk, 3 in 10 see an expert and the rest a clerk. The two streams merge at the tills.

Clerks  STORAGE   3
Experts STORAGE   2
Tills   STORAGE   2

        GENERATE  (Exponential(1,0,1))
        QUEUE     Inside
        SEIZE     Desk
        ADVANCE   (Exponential(1,0,0.6))
        RELEASE   Desk
        TRANSFER  0.3,,Hard
        ENTER     Clerks
        ADVANCE   (Exponential(1,0,3))
        LEAVE     Clerks
        TRANSFER  ,Pay
Hard    ENTER     Experts
        ADVANCE   (Exponential(1,0,5))
        LEAVE     Experts
Pay     ENTER     Tills
        ADVANCE   (Exponential(1,0,1.5))
        LEAVE     Tills
        DEPART    Inside
        TERMINATE 1

        START     1000
