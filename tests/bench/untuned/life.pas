{ The game of life on a grid that is copied whole, with its rules in sets. }
program Life;

const
  Side = 200;

type
  TGrid = array[0..Side + 1, 0..Side + 1] of Boolean;
  TCounts = set of 0..8;

function Neighbours(const grid: TGrid; x, y: Integer): Integer;
var
  dx, dy, count: Integer;
begin
  count := 0;
  for dx := -1 to 1 do
    for dy := -1 to 1 do
      if ((dx <> 0) or (dy <> 0)) and grid[x + dx, y + dy] then
        Inc(count);
  Neighbours := count;
end;

var
  present, next: TGrid;
  rules: array[Boolean] of TCounts;
  x, y, generation: Integer;
  alive: Longint;

begin
  rules[False] := [3, 6];
  rules[True] := [2, 3];
  for x := 1 to Side do
    for y := 1 to Side do
      present[x, y] := (x * x + 3 * y * x + y * 7) mod 11 < 4;
  for generation := 1 to 1200 do
  begin
    for x := 1 to Side do
      for y := 1 to Side do
        next[x, y] := Neighbours(present, x, y) in rules[present[x, y]];
    present := next;
  end;
  alive := 0;
  for x := 1 to Side do
    for y := 1 to Side do
      Inc(alive, Ord(present[x, y]));
  WriteLn(alive);
end.
