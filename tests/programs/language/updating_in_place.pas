{ Inc takes its amount before its variable, and += names its variable twice. }
program UpdatingInPlace;

type
  Nothing = record end;

var
  Cells: array[0..9] of Longint;
  Calls, I: Longint;
  Empty: Nothing;
  Place: ^Nothing;

function Next: Longint;
begin
  Inc(Calls);
  Next := Calls;
end;

begin
  Inc(Cells[Next], Next * 10);
  Cells[Next] += Next * 10;
  Dec(Cells[Next], Next);
  for I := 0 to 9 do
    Write(Cells[I], ' ');
  Place := @Empty;
  Inc(Place);
  WriteLn(Place = @Empty);
end.
