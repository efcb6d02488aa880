{ Loops that wait for a plain variable see another thread change it, also once they are compiled. }
program ThreadPolling;
{$mode objfpc}{$H+}{$goto on}
uses CThreads, SysUtils, Classes;
type
  TIntegers = array of Integer;
  TJob = record Id: Integer end;
var
  Stop: Boolean;
  Flags: TIntegers;
  Job: TJob;
  Title: string;
  Entered, Changed: PRTLEvent;

function PollInWhile(Parameter: Pointer): PtrInt;
begin
  while not Stop do ;
  Result := 1;
end;

function PollThroughLocal(Parameter: Pointer): PtrInt;
var
  IsDone: Boolean;
begin
  IsDone := False;
  repeat
    if Stop then
      IsDone := True;
  until IsDone;
  Result := 2;
end;

function PollInFor(Parameter: Pointer): PtrInt;
var
  Iteration: Int64;
begin
  for Iteration := 1 to High(Int64) do
    if Stop then
      Break;
  Result := 3;
end;

function PollWithGoto(Parameter: Pointer): PtrInt;
label Again;
begin
Again:
  if not Stop then
    goto Again;
  Result := 4;
end;

procedure AbortIfStopped;
begin
  if Stop then
    Abort;
end;

function PollInCallee(Parameter: Pointer): PtrInt;
begin
  try
    while True do
      AbortIfStopped;
  except
    Result := 5;
  end;
end;

procedure AwaitElement(var Elements: TIntegers);
begin
  while Elements[0] = 0 do ;
end;

function PollReplacedArray(Parameter: Pointer): PtrInt;
begin
  AwaitElement(Flags);
  Result := 6;
end;

procedure ShowJob(OwnJob: TJob; OwnTitle: string);
begin
  RTLEventSetEvent(Entered);
  RTLEventWaitFor(Changed);
  WriteLn(OwnJob.Id, ' ', OwnTitle);
end;

function PassByValue(Parameter: Pointer): PtrInt;
begin
  ShowJob(Job, Title);
  Result := 0;
end;

const
  Pollers: array[1..6] of TThreadFunc = (@PollInWhile, @PollThroughLocal, @PollInFor, @PollWithGoto, @PollInCallee,
    @PollReplacedArray);
var
  Poller: TThreadFunc;
  Id: TThreadID;
  OldFlags: TIntegers;
begin
  Entered := RTLEventCreate;
  Changed := RTLEventCreate;
  Job.Id := 1;
  Title := IntToStr(1) + 'a';
  Id := BeginThread(@PassByValue);
  RTLEventWaitFor(Entered);
  Job.Id := 2;
  Title := Title + 'b';
  RTLEventSetEvent(Changed);
  WaitForThreadTerminate(Id, 0);

  for Poller in Pollers do
  begin
    Stop := False;
    Flags := TIntegers.Create(0);
    OldFlags := Flags;
    Id := BeginThread(Poller);
    Sleep(150);
    Stop := True;
    Flags := TIntegers.Create(1);
    WriteLn('loop ', WaitForThreadTerminate(Id, 0), ' ended, old flag ', OldFlags[0]);
  end;
end.
