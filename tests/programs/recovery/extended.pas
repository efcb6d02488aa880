{ A rollback restores an Extended in each kind of variable. fpc ignores the directive. }
program RestoreExtended;
{$mode objfpc}
uses SysUtils;
type
  TPair = record
    First, Second: Extended;
  end;
var
  Global: Extended;
  Pair: TPair;
  Values: array of Extended;
  Address: PExtended;

{$RECOVERY ON}
procedure Modify(var Reference: Extended; Fails: Boolean);
begin
  Global := Global + 0.1;
  Pair.Second := Pair.Second + 1E4000;
  Values[1] := Global * 2;
  Address^ := Address^ - 1;
  Reference := Reference + Global;
  if Fails then
    raise Exception.Create('failure');
end;
{$RECOVERY OFF}

procedure Attempt(Fails: Boolean);
var
  Local: Extended;
begin
  Local := 7;
  try
    Modify(Local, Fails);
  except
    Write('rolled back');
  end;
  WriteLn(Global, Pair.Second:10, Values[1]:4:1, Address^:5:1, Local:4:1);
end;

begin
  SetLength(Values, 2);
  New(Address);
  Address^ := 0;
  Attempt(False);
  Attempt(True);
end.
