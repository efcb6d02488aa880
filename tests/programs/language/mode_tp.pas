{$mode tp}{$F+,N+,E-,M 16384,0,655360}
PROGRAM ModeTp;
TYPE Fn = FUNCTION(X: Integer): Integer; Bytes = ARRAY[0..1] OF Byte;
VAR F: Fn; S: STRING; Len: Byte ABSOLUTE S; K: Integer;
LABEL Again;
FUNCTION Twice(X: Integer): Integer; FAR; FORWARD;
FUNCTION Twice; BEGIN Twice := 2 * X END;
FUNCTION Countdown: Integer;
BEGIN Dec(K); IF K > 0 THEN Countdown := Countdown + 1 ELSE Countdown := 0 END;
BEGIN
  F := Twice; WriteLn(F(4), @F = @Twice); S := 'hello'; Len := 4; WriteLn(S); K := 5; WriteLn(Countdown);
  { Comments { do not nest here. }
Again: Inc(K); IF K < 3 THEN GOTO Again;
  CASE K OF 1, 2: ; 4..9: Write('no'); ELSE Write('a'); WriteLn('b'); END
END.
