{ Atomic operations and locks under contention, and calls that are passed to the main thread. }
program ThreadSynchronization;
{$mode objfpc}{$H+}
uses CThreads, SysUtils, Classes, SyncObjs;
const
  ThreadCount = 4;
  IterationCount = 50000;
type
  PNode = ^TNode;
  TNode = record Next: PNode end;
  TContender = class(TThread)
    procedure Execute; override;
  end;
  TPoster = class(TThread)
    procedure Execute; override;
    procedure ShowKept;
    procedure ShowCancelled;
    procedure TerminatedSet; override;
  end;
var
  Counter: Longint;
  Totals: record Inner: record Small: Cardinal; Large: Int64 end end;
  Counters: array[1..2] of QWord;
  SpinLock, SpinCount, SectionCount, Left, Right, TornCount: Longint;
  Section: TCriticalSection;
  Synchronizer: TMultiReadExclusiveWriteSynchronizer;
  List: TThreadList;
  Top: PNode;
  StartSignal: TEvent;
  Counted: TInterfacedObject;
  SharedInterface: IUnknown;

procedure TContender.Execute;
var
  Iteration: Integer;
  Node: PNode;
  Own: IUnknown;
begin
  StartSignal.WaitFor(INFINITE);
  for Iteration := 1 to IterationCount do
  begin
    InterlockedIncrement(Counter);
    InterlockedDecrement(Totals.Inner.Small);
    InterlockedExchangeAdd64(Totals.Inner.Large, 100000);
    InterlockedIncrement64(Counters[2]);

    while InterlockedExchange(SpinLock, 1) <> 0 do
      ThreadSwitch;
    Inc(SpinCount);
    SpinLock := 0;

    Own := SharedInterface;
    Own := nil;

    Section.Enter;
    Inc(SectionCount);
    Section.Leave;

    New(Node);
    repeat
      Node^.Next := Top;
    until InterlockedCompareExchange(Pointer(Top), Node, Node^.Next) = Node^.Next;

    if Iteration mod 100 = 0 then
    begin
      List.Add(Node);
      Synchronizer.BeginWrite;
      Inc(Left);
      ThreadSwitch;
      Inc(Right);
      Synchronizer.EndWrite;
    end
    else if Iteration mod 10 = 0 then
    begin
      Synchronizer.BeginRead;
      InterlockedExchangeAdd(TornCount, Left - Right);
      Synchronizer.EndRead;
    end;
  end;
  SetReturnValue(Ord(CurrentThread = Self) + 2 * Ord(CheckTerminated));
end;

procedure TPoster.Execute;
begin
  Queue(@ShowCancelled);
  Queue(@ShowKept);
  RemoveQueuedEvents(@ShowCancelled);
end;

procedure TPoster.ShowKept;
begin
  WriteLn('queued call on the main thread: ', GetCurrentThreadId = MainThreadID);
end;

procedure TPoster.ShowCancelled;
begin
  WriteLn('cancelled call');
end;

procedure TPoster.TerminatedSet;
begin
  WriteLn('terminated');
end;

procedure SignalStart;
begin
  StartSignal.SetEvent;
end;

var
  Contenders: array[1..ThreadCount] of TThread;
  Poster: TPoster;
  Index, NodeCount: Integer;
begin
  Section := TCriticalSection.Create;
  Synchronizer := TMultiReadExclusiveWriteSynchronizer.Create;
  Counted := TInterfacedObject.Create;
  SharedInterface := Counted;
  List := TThreadList.Create;
  StartSignal := TEvent.Create(nil, True, False, '');
  WriteLn(StartSignal.WaitFor(1), ' ', SizeOf(TRTLCriticalSection));
  for Index := 1 to ThreadCount do
    Contenders[Index] := TContender.Create(False);
  TThread.CreateAnonymousThread(@SignalStart).Start;
  for Index := 1 to ThreadCount do
    Write(Contenders[Index].WaitFor, ' ');
  NodeCount := 0;
  while Top <> nil do
  begin
    Inc(NodeCount);
    Top := Top^.Next;
  end;
  WriteLn(Counter, ' ', Totals.Inner.Small, ' ', Totals.Inner.Large, ' ', Counters[2], ' ', SpinCount, ' ', SectionCount,
    ' ', NodeCount, ' ', List.LockList.Count, ' ', Right, ' ', TornCount, ' ', Counted.RefCount);

  Synchronizer.BeginRead;
  WriteLn('upgrade ', Synchronizer.BeginWrite);
  Synchronizer.EndWrite;
  Synchronizer.EndRead;
  try
    Synchronizer.EndRead;
  except
    on Failure: Exception do
      WriteLn(Failure.ClassName, ': ', Failure.Message);
  end;
  try
    Section.Leave;
  except
    on Failure: Exception do
      WriteLn(Failure.ClassName, ': ', Failure.Message);
  end;

  Poster := TPoster.Create(False);
  while not Poster.Finished do ;
  CheckSynchronize;
  TThread.ForceQueue(Poster, @Poster.ShowCancelled);
  Poster.Free;
  CheckSynchronize;
  Poster := TPoster.Create(True);
  WriteLn(Poster.ThreadID <> 0, ' ', Poster.Suspended);
  Poster.Free;
  WriteLn(TThread.CurrentThread.ExternalThread);
end.
