{$mode objfpc}
program VersionLoggedLoops;
var
  Invariant, WithCall: array[0..999] of Longint;

function Square(Value: Longint): Longint;
begin
  Result := Value * Value;
end;

{$RECOVERY ON}
procedure Fill(Value: Longint);
var
  Index: Longint;
  Local: array[0..9] of Longint;
begin
  for Index := 0 to 999 do
    Invariant[Index] := Value;
  for Index := 0 to 999 do
    WithCall[Index] := Square(Value);
  for Index := 0 to 9 do
    Local[Index] := Value;
  if Local[9] < 0 then
    raise TObject.Create;
end;
{$RECOVERY OFF}

begin
  Fill(3);
  try
    Fill(-4);
  except
    WriteLn(Invariant[999], WithCall[999]:2);
  end;
end.
