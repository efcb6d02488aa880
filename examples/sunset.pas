{ Grows a tree by a lake, and makes the water ripple by turning the palette. Any key ends it. }
program Sunset;

uses
  Crt, Graph;

const
  Horizon = 330;
  { Where each run of colours starts in the palette, and its length. }
  Sky = 16;
  SkyShades = 128;
  Water = Sky + SkyShades;
  WaterShades = 32;
  Sun = Water + WaterShades;

procedure DrawSky;
var
  shade, y: Integer;
begin
  for shade := 0 to SkyShades - 1 do
    SetRGBPalette(Sky + shade, 25 + shade * 9 div 5, 15 + Sqr(shade) div 110, 90 - shade div 5);
  for y := 0 to Horizon do
  begin
    SetColor(Sky + Longint(y) * (SkyShades - 1) div Horizon);
    Line(0, y, GetMaxX, y);
  end;
  for y := 0 to 120 do
    PutPixel(Random(GetMaxX), Random(y + 1), White);
  SetRGBPalette(Sun, 255, 235, 170);
  SetColor(Sun);
  SetFillStyle(SolidFill, Sun);
  PieSlice(440, Horizon, 0, 180, 55);
end;

procedure DrawLake;
var
  x, y: Integer;
begin
  for y := 1 to GetMaxY - Horizon do
    for x := 0 to GetMaxX do
      PutPixel(x, Horizon + y,
        Water + Round(64 * Sqrt(y) + 7 * Sin((x - 440) / (y / 3 + 8) + y / 9)) mod WaterShades);
  SetColor(Black);
  SetFillStyle(SolidFill, Black);
  FillEllipse(110, GetMaxY, 260, 70);
end;

procedure Grow(x, y, angle, size: Double);
var
  tipX, tipY: Double;
  side: Integer;
begin
  if size < 3 then
    Exit;
  tipX := x + size * Cos(angle);
  tipY := y - size * Sin(angle);
  for side := -Trunc(size / 16) to Trunc(size / 16) do
    Line(Round(x) + side, Round(y), Round(tipX + side * 0.7), Round(tipY));
  Grow(tipX, tipY, angle + 0.2 + Random / 3, size * (0.65 + Random / 6));
  Grow(tipX, tipY, angle - 0.2 - Random / 3, size * (0.65 + Random / 6));
end;

procedure Ripple(phase: Integer);
var
  shade, glow: Integer;
begin
  for shade := 0 to WaterShades - 1 do
  begin
    glow := Abs((shade + phase) mod WaterShades - WaterShades div 2);
    SetRGBPalette(Water + shade, 50 + Sqr(glow) * 2 div 3, 30 + Sqr(glow) div 3, 80);
  end;
end;

var
  driver, mode, phase: Integer;

begin
  driver := D8bit;
  mode := m640x480;
  InitGraph(driver, mode, '');
  if GraphResult <> grOk then
    Halt(1);
  Randomize;
  DrawSky;
  DrawLake;
  Grow(150, 420, Pi / 2, 85);
  phase := 0;
  repeat
    Ripple(phase);
    phase := (phase + WaterShades - 1) mod WaterShades;
    Delay(50);
  until KeyPressed;
  CloseGraph;
end.
