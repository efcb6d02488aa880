{ An 80-bit value a hair from a half is no tie, though the nearest Double is one. }
program RoundingNearHalves;

uses
  Math;

var
  i: Longint;

begin
  for i := -12 to 12 do
    Write(Round((i * 0.001 + 0.0005) * 1000), ' ');
  WriteLn;
  for i := -12 to 12 do
    Write(Round(i * 0.1 * 5), ' ');
  WriteLn;
  for i := 120 to 130 do
    Write(RoundTo(i / 100 + 0.005, -2):5:2);
  WriteLn;
  WriteLn(RoundTo(2.675, -2):0:2, ' ', RoundTo(1.235, -2):0:2, ' ', RoundTo(-1.275, -2):0:2);
end.
