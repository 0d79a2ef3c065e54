; The waiter is on two retry chains, and leaves both when one lets it through.
        GENERATE   ,,,1
        TEST       E (X$One|X$Two),1
        SAVEVALUE  Passed+,AC1
        TERMINATE

        GENERATE   ,,2,1
        SAVEVALUE  Two,1
        ADVANCE    1
        SAVEVALUE  One,1
        TERMINATE
        RUN        1
        RUN        9
; EXPECT: reports.1.retry_chains.savevalues.ONE = 1
; EXPECT: reports.1.retry_chains.savevalues.TWO = 1
; EXPECT: savevalues.PASSED = 2
; EXPECT: retry_chains.savevalues.ONE absent
