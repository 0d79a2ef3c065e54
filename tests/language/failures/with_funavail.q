; All are down from 10 to 15, and each has a job of 12 from 0. A is closed from 8 to 12, so its job stops at 8 and
; resumes at 15. B is closed from 12 to 18: 10 and 18. C is closed from 8 with CO, so its job stops only for the repair.
        FAILURES  MillA,10,5
        FAILURES  MillB,10,5
        FAILURES  MillC,10,5
        GENERATE  ,,,1
        SEIZE     MillA
        ADVANCE   12
        RELEASE   MillA
        SAVEVALUE EndA,AC1
        TERMINATE
        GENERATE  ,,,1
        SEIZE     MillB
        ADVANCE   12
        RELEASE   MillB
        SAVEVALUE EndB,AC1
        TERMINATE
        GENERATE  ,,,1
        SEIZE     MillC
        ADVANCE   12
        RELEASE   MillC
        SAVEVALUE EndC,AC1
        TERMINATE

        GENERATE  8,,,1
        FUNAVAIL  MillA
        FUNAVAIL  MillC,CO
        ADVANCE   4
        FAVAIL    MillA
        FUNAVAIL  MillB
        ADVANCE   6
        FAVAIL    MillB
        TERMINATE
        RUN       24
; EXPECT: savevalues.ENDA = 19
; EXPECT: savevalues.ENDB = 20
; EXPECT: savevalues.ENDC = 17
; EXPECT: facilities.MILLA.utilization = 0.5000
; EXPECT: facilities.MILLB.availability = 0.79167
