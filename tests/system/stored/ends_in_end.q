* The first release read this as GPSS/H, whose savevalues truncate.
        GENERATE  10,5
        SAVEVALUE FARE,1.75
        TERMINATE 1
        START     2
        END
