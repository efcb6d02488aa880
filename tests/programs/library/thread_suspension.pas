{ Writing TThread.Suspended starts a thread, and resumes one that has suspended itself. }
program ThreadSuspension;
{$mode objfpc}
uses CThreads, SysUtils, Classes;
type
  TWorker = class(TThread)
    StepCount: Integer;
    procedure Execute; override;
  end;

procedure TWorker.Execute;
begin
  StepCount := 1;
  Suspended := True;
  StepCount := 2;
end;

var
  Worker: TWorker;
begin
  Worker := TWorker.Create(True);
  Worker.Suspended := True;
  WriteLn(Worker.Suspended, ' ', Worker.StepCount);
  Worker.Suspended := False;
  repeat Sleep(20) until Worker.Suspended;
  Sleep(50);
  WriteLn(Worker.StepCount);
  Worker.Suspended := False;
  Worker.WaitFor;
  WriteLn(Worker.Suspended, ' ', Worker.StepCount);
  Worker.Free;
end.
