{ Threads that share a lock, an event and the main thread. }
{$mode objfpc}{$H+}
uses CThreads, SysUtils, Classes, SyncObjs;

type
  TAdder = class(TThread)
    Step: Integer;
    procedure Execute; override;
    procedure Report;
  end;

  TSpinner = class(TThread)
    procedure Execute; override;
  end;

var
  Lock: TCriticalSection;
  Go: TSimpleEvent;
  Total, Reports: Integer;

procedure TAdder.Execute;
var
  I, Seen: Integer;
begin
  Go.WaitFor(INFINITE);
  for I := 1 to 200 do
  begin
    Lock.Enter;
    try
      Seen := Total;
      ThreadSwitch;
      Total := Seen + Step;
    finally
      Lock.Leave;
    end;
  end;
  Synchronize(@Report);
  ReturnValue := Step;
end;

procedure TAdder.Report;
begin
  if GetCurrentThreadId = MainThreadID then
    Inc(Reports);
end;

procedure TSpinner.Execute;
begin
  Go.SetEvent;
  while not Terminated do
    ;
  raise Exception.Create('stopped');
end;

var
  Adders: array[1..3] of TAdder;
  Spinner: TSpinner;
  I: Integer;
begin
  Lock := TCriticalSection.Create;
  Go := TSimpleEvent.Create;
  for I := 1 to 3 do
  begin
    Adders[I] := TAdder.Create(True);
    Adders[I].Step := I;
    Adders[I].Start;
  end;
  WriteLn(Go.WaitFor(10), ' ', Total);
  Spinner := TSpinner.Create(False);
  for I := 1 to 3 do
  begin
    Adders[I].WaitFor;
    Adders[I].Free;
  end;
  Spinner.Terminate;
  Spinner.WaitFor;
  WriteLn(Total, ' ', Reports, ' ', Exception(Spinner.FatalException).Message, ' ', Spinner.Finished);
  Spinner.Free;
end.
