{ What each thread has for itself: threadvars, IOResult, exceptions, masks and standard files. }
program ThreadState;
{$mode objfpc}{$H+}
uses CThreads, SysUtils, Classes, Math;
type
  TColour = (Red, Green, Blue);
  TCache = class
    class threadvar HitCount: Integer;
  end;
threadvar
  Count: Integer;
  Name: string;
  Point: record X, Y: Integer end;
  Table: array[1..3] of Byte;
  Event: TNotifyEvent;
var
  MainCount: PInteger;
  Failures: array[0..3] of Integer;

procedure Increase(var Value: Integer);
begin
  Inc(Value, 10);
end;

procedure ShowState(const Title: string);
begin
  WriteLn(Title, ': ', Count, ' [', Name, '] ', Point.Y, ' ', Table[2], ' ', TCache.HitCount, ' ',
    Assigned(Event), ' ', MainCount = @Count,
    ' ', ExceptObject <> nil, ' ', exZeroDivide in GetExceptionMask, ' ', exOverflow in GetExceptionMask);
end;

function ChangeState(Parameter: Pointer): PtrInt;
begin
  ShowState('new thread');
  Increase(Count);
  Name := 'worker';
  Point.Y := 20;
  FillChar(Table, SizeOf(Table), 30);
  Inc(MainCount^);
  SetExceptionMask(GetExceptionMask + [exOverflow]);
  ShowState('changed');
  Result := IOResult;
end;

function EndEarly(Parameter: Pointer): PtrInt;
begin
  try
    EndThread(7);
  finally
    WriteLn('not reached');
  end;
  Result := 1;
end;

function SumLargeLocal(Seed: Integer): Integer;
var
  Buffer: array[1..1000] of Integer;
  Index: Integer;
begin
  for Index := 1 to 1000 do
    Buffer[Index] := Seed;
  Result := 0;
  for Index := 1 to 1000 do
    Inc(Result, Buffer[Index]);
end;

{ Uses the parts of the run-time support that need scratch storage. }
function UseLibrary(Parameter: Pointer): PtrInt;
var
  Id, Iteration, Number, Position: Integer;
  Colour: TColour;
  Missing: Text;
begin
  Id := PtrUInt(Parameter);
  for Iteration := 1 to 3000 do
  begin
    Val(StringOfChar('1', Id + 1) + 'x', Number, Position);
    Inc(Failures[Id], Ord(Position <> Id + 2));
    WriteStr(Name, TColour(Id mod 3), ' $', Id);
    ReadStr(Name, Colour, Number);
    Inc(Failures[Id], Ord((Ord(Colour) <> Id mod 3) or (Number <> Id)));
    Inc(Failures[Id], Ord(SumLargeLocal(Id) <> 1000 * Id));
    Inc(Failures[Id], Ord(Random(5) > 4));
    try
      raise Exception.Create(IntToStr(Id));
    except
      Inc(Failures[Id], Ord(Exception(ExceptObject).Message <> IntToStr(Id)));
    end;
    Assign(Missing, 'missing');
    {$I-}
    if Odd(Id) then
      Reset(Missing);
    {$I+}
    Inc(Failures[Id], Ord(IOResult <> 2 * Ord(Odd(Id))));
  end;
  Result := 0;
end;

var
  Ids: array[0..3] of TThreadID;
  Index, Code: Integer;
begin
  WriteLn('buffered until the end; multithreaded: ', IsMultiThread);
  Count := 1;
  Name := 'main';
  Point.Y := 2;
  Table[2] := 3;
  TCache.HitCount := 4;
  MainCount := @Count;
  SetExceptionMask(GetExceptionMask + [exZeroDivide]);
  try
    Abort;
  except
    InOutRes := 101;
    Code := WaitForThreadTerminate(BeginThread(@ChangeState), 0);
    Index := IOResult;
    WriteLn('IOResult ', Index, ' and ', Code, '; multithreaded: ', IsMultiThread);
    ShowState('main');
  end;
  WriteLn('exit code ', WaitForThreadTerminate(BeginThread(@EndEarly), 0));
  for Index := 0 to 3 do
    BeginThread(@UseLibrary, Pointer(PtrUInt(Index)), Ids[Index]);
  for Index := 0 to 3 do
  begin
    WaitForThreadTerminate(Ids[Index], 0);
    WriteLn('failures ', Failures[Index]);
  end;
  WriteLn(StringOfChar('-', 200));
  WaitForThreadTerminate(BeginThread(@ChangeState), 0);
end.
