; One transaction changes a state at each time from 1 to 14, and another waits for each in turn: 1 + ... + 14 = 105.
Dock    STORAGE    2

        GENERATE   ,,,1
        GATE       U Cpu
        SAVEVALUE  Sum+,AC1
        GATE       I Cpu
        SAVEVALUE  Sum+,AC1
        GATE       NI Cpu
        SAVEVALUE  Sum+,AC1
        GATE       NU Cpu
        SAVEVALUE  Sum+,AC1
        GATE       FNV Cpu
        SAVEVALUE  Sum+,AC1
        GATE       FV Cpu
        SAVEVALUE  Sum+,AC1
        GATE       SNE Dock
        SAVEVALUE  Sum+,AC1
        GATE       SF Dock
        SAVEVALUE  Sum+,AC1
        GATE       SNF Dock
        SAVEVALUE  Sum+,AC1
        GATE       SE Dock
        SAVEVALUE  Sum+,AC1
        GATE       SNV Dock
        SAVEVALUE  Sum+,AC1
        GATE       SV Dock
        SAVEVALUE  Sum+,AC1
        GATE       LS Lamp
        SAVEVALUE  Sum+,AC1
        GATE       LR Lamp
        SAVEVALUE  Sum+,AC1
        TERMINATE

        GENERATE   ,,2,1
        PREEMPT    Cpu
        ADVANCE    1
        RETURN     Cpu
        TERMINATE

        GENERATE   ,,1,1
        SEIZE      Cpu
        ADVANCE    2
        RELEASE    Cpu
        ADVANCE    1
        FUNAVAIL   Cpu
        ADVANCE    1
        FAVAIL     Cpu
        ADVANCE    1
        ENTER      Dock
        ADVANCE    1
        ENTER      Dock
        ADVANCE    1
        LEAVE      Dock
        ADVANCE    1
        LEAVE      Dock
        ADVANCE    1
        SUNAVAIL   Dock
        ADVANCE    1
        SAVAIL     Dock
        ADVANCE    1
        LOGIC      S Lamp
        ADVANCE    1
        LOGIC      I Lamp
        TERMINATE
        RUN        20
; EXPECT: savevalues.SUM = 105
