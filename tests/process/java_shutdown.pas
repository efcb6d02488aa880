{ Ends its main block while a Java thread runs. With an argument it halts instead. }
program JavaShutdown;
uses java.lang;

procedure RunWorker;
begin
  Thread.sleep(200 + 600000 * ParamCount);
  WriteLn('worker');
end;

procedure RunExitProc;
begin
  WriteLn('exit procedure');
end;

procedure RunHook;
begin
  WriteLn('hook');
end;

begin
  AddExitProc(@RunExitProc);
  Runtime.getRuntime.addShutdownHook(Thread.Create(RunHook));
  Thread.Create(RunWorker).start;
  ExitCode := 3;
  if ParamCount > 0 then
    Halt(4);
end.
