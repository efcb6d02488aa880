{ Draws the Mandelbrot set in characters. }
program Mandelbrot;

const
  Shades = ' .:-=+*#%@';
  Limit = 45;

type
  TComplex = record
    re, im: Double;
  end;

{ How many steps the orbit of c stays near the origin, up to Limit. }
function Escape(c: TComplex): Integer;
var
  z, next: TComplex;
  steps: Integer;
begin
  z := c;
  steps := 0;
  while (steps < Limit) and (Sqr(z.re) + Sqr(z.im) <= 4) do
  begin
    next.re := Sqr(z.re) - Sqr(z.im) + c.re;
    next.im := 2 * z.re * z.im + c.im;
    z := next;
    Inc(steps);
  end;
  Escape := steps;
end;

var
  row, column: Integer;
  point: TComplex;

begin
  for row := -9 to 9 do
  begin
    for column := -48 to 16 do
    begin
      point.re := column / 24;
      point.im := row / 8;
      Write(Shades[1 + Escape(point) div 5]);
    end;
    WriteLn;
  end;
end.
