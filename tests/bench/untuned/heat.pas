{ Numerics on a grid: heat spreads over a plate. }
program Heat;

const
  Side = 300;

type
  TPlate = array[0..Side + 1, 0..Side + 1] of Double;

var
  plate, scratch: TPlate;

function Step(const old: TPlate; var fresh: TPlate): Double;
var
  i, j: Integer;
  change: Double;
begin
  change := 0;
  for i := 1 to Side do
    for j := 1 to Side do
    begin
      fresh[i, j] := (old[i - 1, j] + old[i + 1, j] + old[i, j - 1] + old[i, j + 1]) / 4;
      if Abs(fresh[i, j] - old[i, j]) > change then
        change := Abs(fresh[i, j] - old[i, j]);
    end;
  Step := change;
end;

var
  i, j: Integer;
  change: Double;

begin
  for i := 0 to Side + 1 do
    for j := 0 to Side + 1 do
      plate[i, j] := 20 + 80 * Ord(i = 0) + (i * j) mod 7;
  scratch := plate;
  for i := 1 to 3500 do
  begin
    change := Step(plate, scratch);
    plate := scratch;
  end;
  WriteLn(plate[Side div 8, Side div 2]:0:6, ' ', change:0:6);
end.
