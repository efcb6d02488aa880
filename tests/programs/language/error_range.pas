var Digit: 0..9; N: Integer;
procedure Last; begin WriteLn(Digit); ErrorAddr := nil end;
begin ExitProc := @Last; N := 10; Digit := N; Write(Digit); Digit := 1; {$R+} Digit := N end.
