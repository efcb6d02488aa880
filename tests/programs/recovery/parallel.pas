{ A failure keeps what another thread wrote beside its own changes. fpc ignores the directive. }
program Parallel;
{$mode objfpc}{$H+}
uses CThreads, SysUtils;
var
  Pair: record Own, Other: Integer end;
  Numbers: array[0..99] of Integer;
  Shared, Own: Integer;

function WriteOthers(Parameter: Pointer): PtrInt;
begin
  Pair.Other := 2;
  Numbers[71] := 2;
  Shared := 2;
  Result := 0;
end;

{$RECOVERY ON}
procedure Succeed;
begin
  Numbers[70] := 3;
  Numbers[72] := 3;
end;

procedure ChangeAndFail(ChangesShared: Boolean);
begin
  Pair.Own := 1;
  FillChar(Numbers[60], 11 * SizeOf(Integer), 1);
  InterlockedIncrement(Own);
  Succeed;
  if ChangesShared then
    Shared := 1;
  WaitForThreadTerminate(BeginThread(@WriteOthers), 0);
  Abort;
end;
{$RECOVERY OFF}

begin
  try
    ChangeAndFail(False);
  except
    WriteLn(Pair.Own, Numbers[60], Numbers[70], Numbers[72], Own, ' ', Pair.Other, Numbers[71], Shared);
  end;
end.
