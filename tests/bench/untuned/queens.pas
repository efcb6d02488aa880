{ Contest style: backtracking over global arrays. }
program Queens;

const
  Size = 13;

var
  column: array[1..Size] of Boolean;
  rising: array[2..2 * Size] of Boolean;
  falling: array[1 - Size..Size - 1] of Boolean;
  found: Longint;

procedure Place(row: Integer);
var
  c: Integer;
begin
  if row > Size then
    Inc(found)
  else
    for c := 1 to Size do
      if not column[c] and not rising[row + c] and not falling[row - c] then
      begin
        column[c] := True;
        rising[row + c] := True;
        falling[row - c] := True;
        Place(row + 1);
        column[c] := False;
        rising[row + c] := False;
        falling[row - c] := False;
      end;
end;

var
  pass: Integer;

begin
  for pass := 1 to 2 do
    Place(1);
  WriteLn(found);
end.
