program PromoteGlobals;
var
  Step, Sum, Shared, Addressed, OutsideLoop: Longint;
  Address: ^Longint;

procedure PrintShared;
begin
  WriteLn(Shared);
end;

begin
  OutsideLoop := 2;
  Address := @Addressed;
  for Step := 1 to 10 do
  begin
    Sum := Sum + Step * OutsideLoop;
    Shared := Sum;
    Addressed := Step;
  end;
  PrintShared;
  WriteLn(Sum, Address^:3);
end.
