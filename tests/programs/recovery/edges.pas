{ What survives a failure, and points beside threads, jumps and deep recursion. fpc ignores the
  directive. }
program Edges;
{$mode objfpc}{$H+}{$modeswitch nonlocalgoto}{$goto on}
uses CThreads, SysUtils, Classes;
type
  PNode = ^TNode;
  TNode = record
    Value: Integer;
  end;
  EDetailed = class(Exception)
    Code: string[5];
    Trail: TStringList;
    Node: PNode;
  end;
  TWorker = class(TThread)
    Index: Integer;
    procedure Execute; override;
  end;
var
  Log: string;
  Old: PNode;
  Count: Integer;
  Results: array[0..1] of Integer;
  Steps: array[0..1] of PRTLEvent;
  Big: array of Integer;

{$RECOVERY ON}
procedure RaiseDetailed(out Answer: string);
var
  E: EDetailed;
begin
  Answer := 'new';
  Log := Log + ' more';
  Old^.Value := 2;
  E := EDetailed.Create(Log);
  E.Code := 'E42';
  E.Trail := TStringList.Create;
  E.Trail.Add('first');
  E.Node := Old;
  raise E;
end;

procedure Descend;
begin
  Inc(Count);
  Descend;
end;

procedure Work(Index: Integer);
begin
  Results[Index] := 10 + Index;
  RTLEventSetEvent(Steps[1 - Index]);
  RTLEventWaitFor(Steps[Index]);
  if Index = 0 then
    raise Exception.Create('worker');
end;

procedure Extend;
begin
  Log := Log + 'x';
  Inc(Big[Count]);
  Inc(Count);
end;

procedure ExtendOften;
var
  I: Integer;
begin
  for I := 1 to 300000 do
    Extend;
  Abort;
end;
{$RECOVERY OFF}

procedure TWorker.Execute;
begin
  try
    Work(Index);
  except
  end;
end;

procedure Outer;
label Done;
var
  Local: Integer;
{$RECOVERY ON}
  procedure Fails;
  begin
    Local := 2;
    Abort;
  end;

  procedure Leaves;
  begin
    Local := 3;
    goto Done;
  end;
{$RECOVERY OFF}

  procedure HandleFailure;
  begin
    try
      Fails;
    except
      WriteLn('outer local ', Local);
    end;
  end;

begin
  Local := 1;
  HandleFailure;
  Leaves;
Done:
  WriteLn('after a jump ', Local);
end;

var
  Answer: string;
  Workers: array[0..1] of TWorker;
  I: Integer;
begin
  Log := 'log';
  UniqueString(Log);
  Answer := 'old';
  New(Old);
  Old^.Value := 1;
  try
    RaiseDetailed(Answer);
  except
    on E: EDetailed do
      WriteLn(E.Message, ', ', E.Code, ', ', E.Trail[0], ', ', E.Node^.Value, ', ', Log, ', ', Answer);
  end;
  Outer;
  try
    Descend;
  except
    WriteLn('after an overflow ', Count);
  end;
  SetLength(Big, 5000000);
  try
    ExtendOften;
  except
    WriteLn('after many calls ', Log, ' ', Count, ' ', Big[299999]);
  end;
  for I := 0 to 1 do
    Steps[I] := RTLEventCreate;
  for I := 0 to 1 do
  begin
    Workers[I] := TWorker.Create(True);
    Workers[I].Index := I;
    Workers[I].Start;
  end;
  for I := 0 to 1 do
    Workers[I].WaitFor;
  WriteLn('threads ', Results[0], ' ', Results[1]);
end.
