; The pulse at 1 is undone before the waiter looks. At 2 a BUFFER lets it through. A failed retry is no entry.
        GENERATE   ,,,1
        GATE       LS Door
        SAVEVALUE  Passed,AC1
        TERMINATE

        GENERATE   ,,1,1
        LOGIC      S Door
        LOGIC      R Door
        ADVANCE    1
        LOGIC      S Door
        BUFFER
        LOGIC      R Door
        TERMINATE
        RUN        10
; EXPECT: savevalues.PASSED = 2
; EXPECT: blocks.2.entries = 1
