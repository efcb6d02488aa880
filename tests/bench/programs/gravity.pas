{ Floating point, on an array of records. }
program Gravity;

const
  Count = 16;
  Step = 1 / 1024;

type
  TBody = record
    x, y, vx, vy, mass: Double;
  end;

var
  bodies: array[1..Count] of TBody;

procedure Attract(var a, b: TBody);
var
  dx, dy, squared, pull: Double;
begin
  dx := b.x - a.x;
  dy := b.y - a.y;
  squared := Sqr(dx) + Sqr(dy) + 0.25;
  pull := Step / (squared * Sqrt(squared));
  a.vx := a.vx + dx * b.mass * pull;
  a.vy := a.vy + dy * b.mass * pull;
  b.vx := b.vx - dx * a.mass * pull;
  b.vy := b.vy - dy * a.mass * pull;
end;

var
  tick, i, j: Longint;
  momentum: Double;

begin
  for i := 1 to Count do
    with bodies[i] do
    begin
      x := i mod 4;
      y := i div 4;
      vx := i mod 3;
      vy := 0;
      mass := i;
    end;
  for tick := 1 to 1500000 do
    for i := 1 to Count do
    begin
      for j := i + 1 to Count do
        Attract(bodies[i], bodies[j]);
      with bodies[i] do
      begin
        x := x + vx * Step;
        y := y + vy * Step;
      end;
    end;
  momentum := 0;
  for i := 1 to Count do
    momentum := momentum + bodies[i].mass * bodies[i].vx;
  WriteLn(momentum:0:4);
end.
