{ Exit procedures run newest first, see the error, and may change the exit code. }
program ExitProcedures;
var
  Saved: Pointer;
  Zero: Integer;

procedure Oldest;
begin
  WriteLn('oldest ', ExitCode);
end;

procedure Halting;
begin
  WriteLn('halting ', ExitCode);
  Halt(9);
end;

procedure Chained;
begin
  ExitProc := Saved;
  WriteLn('chained ', ExitCode, ' ', ErrorAddr <> nil);
  ErrorAddr := nil;
  ExitCode := 3;
end;

begin
  AddExitProc(@Oldest);
  AddExitProc(@Halting);
  Saved := ExitProc;
  ExitProc := @Chained;
  Zero := 0;
  WriteLn(1 div Zero);
end.
