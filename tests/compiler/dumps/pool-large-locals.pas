program PoolLargeLocals;

procedure Recurse(Depth: Longint);
var
  Large: array[0..999] of Longint;
  Small: array[0..9] of Longint;
  Managed: array[0..999] of AnsiString;
begin
  Large[Depth] := Depth;
  Small[Depth] := Depth;
  Managed[Depth] := Managed[Depth] + '*';
  if Depth > 0 then
    Recurse(Depth - 1);
  WriteLn(Large[Depth], Small[Depth], Managed[Depth]);
end;

begin
  Recurse(2);
  Recurse(1);
end.
