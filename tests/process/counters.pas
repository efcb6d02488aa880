{ A unit for CallCounters.java, whose threads call it at once. }
unit Counters;
{$mode objfpc}{$H+}

interface

var
  SharedCount, LockedCount: Longint;

{ Returns how often the running thread has called it, or -1 if it saw another thread's exception. }
function Count(Id: Longint): Longint;

implementation

uses
  SysUtils;

threadvar
  OwnCount: Longint;

var
  Lock: TRTLCriticalSection;

function Count(Id: Longint): Longint;
begin
  InterlockedIncrement(SharedCount);
  EnterCriticalSection(Lock);
  Inc(LockedCount);
  LeaveCriticalSection(Lock);
  Inc(OwnCount);
  Result := OwnCount;
  try
    raise Exception.Create(IntToStr(Id));
  except
    if StrToInt(Exception(ExceptObject).Message) <> Id then
      Result := -1;
  end;
end;

initialization
  InitCriticalSection(Lock);
end.
