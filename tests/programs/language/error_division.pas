{ Output written before a run-time error is not lost, and exit procedures see the code. }
var N: Integer;
procedure Last; begin WriteLn(' code ', ExitCode); ErrorAddr := nil end;
begin ExitProc := @Last; N := 0; Write('before'); WriteLn(1 mod N) end.
