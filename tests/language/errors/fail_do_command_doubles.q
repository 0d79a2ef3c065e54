; The command would be 25 KB, from a procedure of about 300 bytes.
        GENERATE  1
        TERMINATE 1
EXPERIMENT Grow() BEGIN
    TEMPORARY s;
    s = "1                                                                                                  +";
    s = PolyCatenate(s,s,s,s); s = PolyCatenate(s,s,s,s); s = PolyCatenate(s,s,s,s); s = PolyCatenate(s,s,s,s);
    DoCommand(PolyCatenate("SHOW (",s,"1)"));
END;
        CONDUCT   Grow()
; ARGS: check
; STDERR: fail_do_command_doubles.q:8:15: error: qsc compiles DoCommand's text in advance, and cannot tell what this text will be [unresolved-command]
; STDERR:     8 |     DoCommand(PolyCatenate("SHOW (",s,"1)"));
; STDERR:       |               ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~ write the command out, joining only numbers into it with Catenate or PolyCatenate
