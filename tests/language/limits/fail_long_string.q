; After 24 doublings the string has 16 MB, and the next is refused.
PROCEDURE Doubled(Times) BEGIN
  TEMPORARY Text;
  Text = "a";
  WHILE (Times > 0) DO BEGIN Text = Catenate(Text,Text); Times = Times - 1; END;
  RETURN Length(Text);
END;
        SHOW      Doubled(24)
        SHOW      Doubled(25)
        GENERATE  1
        TERMINATE 1
        START     1
; ARGS: run -O0
; EXIT: 3
; STDOUT: 16777216
; STDERR: fail_long_string.q:5:37: error: this makes a string longer than the limit of 16 MB
; STDERR:     5 |   WHILE (Times > 0) DO BEGIN Text = Catenate(Text,Text); Times = Times - 1; END;
; STDERR:       |                                     ^
