var X: Real;
procedure Last; begin ErrorAddr := nil end;
begin ExitProc := @Last; X := 1e100; while True do begin X := X * X; WriteLn(X) end end.
