; Every third patient leaves with a nurse.
Nurses  STORAGE    5
        GENERATE   10
        ENTER      Nurses
        ADVANCE    1
        TEST       NE (XN1@3),0,Out
        LEAVE      Nurses
Out     TERMINATE
        RUN        100.5
; EXPECT: storages.NURSES.entries = 10
; STDERR: leak_found_by_the_run.q:4:9: warning: a transaction can go from this ENTER of `NURSES`, with no LEAVE, to the TERMINATE on line 8 [never-undone]
; STDERR:     4 |         ENTER      Nurses
; STDERR:       |         ^~~~~~~~~~~~~~~~~ the LEAVE is missing after the branch on line 6
; STDERR: leak_found_by_the_run.q:4:9: warning: units of storage `NURSES` that are taken here are never given back (at time 100.5)
; STDERR:     4 |         ENTER      Nurses
; STDERR:       |         ^
; STDERR: note: 3 of its 5 are lost; some way from this ENTER passes no LEAVE
