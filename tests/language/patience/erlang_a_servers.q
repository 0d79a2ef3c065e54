; Patience and service both have mean 1, so the number present, N, is Poisson with mean 3.
; The line holds E max(N - 2, 0) = 1 + 5 exp(-3) = 1.24894, and a third of that is the share that gives up.
Agents  STORAGE   2
        ARRIVE    3
        QUEUE     Line
        ENTER     Agents,,(Exponential(1,0,1)),Quit
        DEPART    Line
        ADVANCE   (Exponential(2,0,1))
        LEAVE     Agents
        TERMINATE 1
Quit    DEPART    Line
        TERMINATE 1
        START     1000000
; EXPECT: storages.AGENTS.gave_up = 416312 +- 2500
; EXPECT: queues.LINE.average_content = 1.24894 +- 0.013
