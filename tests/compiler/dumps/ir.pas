{$mode objfpc}{$H+}
program Lowered;
type
  TPoint = record X, Y: Longint end;

function Describe(const Point: TPoint): string;
var
  Step: Longint;
begin
  Result := '';
  with Point do
    for Step := X downto Y do
      if Step in [1, 3..5] then
        Result := Result + '*';
end;

var
  Point: TPoint;
begin
  Point.X := 6;
  while Point.Y < 2 do
    Inc(Point.Y);
  try
    WriteLn(Describe(Point):5);
  finally
    WriteLn(Point.X / 4:0:1);
  end;
end.
