var N: Integer;
procedure Last; begin ErrorAddr := nil end;
begin ExitProc := @Last; while True do begin Read(N); WriteLn(N) end end.
