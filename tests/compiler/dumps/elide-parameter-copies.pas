program ElideParameterCopies;
type
  TPair = record First, Second: Longint end;
var
  Global: TPair;

function Add(Unmodified, Modified: TPair): Longint;
begin
  Inc(Modified.First);
  Add := Unmodified.First + Modified.First;
end;

function ClearGlobal(Aliased, Unused: TPair): Longint;
begin
  Global.First := 0;
  ClearGlobal := Aliased.First;
end;

begin
  Global.First := 5;
  WriteLn(Add(Global, Global));
  WriteLn(ClearGlobal(Global, Global));
end.
