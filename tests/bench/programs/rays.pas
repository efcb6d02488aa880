{ Small records passed and returned by value: a ray tracer's vectors. }
program Rays;
{$mode objfpc}

type
  TVec = record
    x, y, z: Double;
  end;
  TSphere = record
    centre: TVec;
    radius: Double;
  end;

var
  spheres: array[0..15] of TSphere;

function Vec(x, y, z: Double): TVec;
begin
  Result.x := x;
  Result.y := y;
  Result.z := z;
end;

function Add(const a, b: TVec): TVec;
begin
  Result := Vec(a.x + b.x, a.y + b.y, a.z + b.z);
end;

function Sub(const a, b: TVec): TVec;
begin
  Result := Vec(a.x - b.x, a.y - b.y, a.z - b.z);
end;

function Scale(const a: TVec; k: Double): TVec;
begin
  Result := Vec(a.x * k, a.y * k, a.z * k);
end;

function Dot(const a, b: TVec): Double;
begin
  Result := a.x * b.x + a.y * b.y + a.z * b.z;
end;

function Normal(const a: TVec): TVec;
begin
  Result := Scale(a, 1 / Sqrt(Dot(a, a)));
end;

function Trace(origin, direction: TVec; depth: Integer): Double;
var
  i, hit: Integer;
  nearest, along, gap: Double;
  toCentre, outward: TVec;
begin
  hit := -1;
  nearest := 1000;
  for i := Low(spheres) to High(spheres) do
  begin
    toCentre := Sub(spheres[i].centre, origin);
    along := Dot(toCentre, direction);
    gap := Sqr(spheres[i].radius) - Dot(toCentre, toCentre) + Sqr(along);
    if (gap > 0) and (along > 0) and (along - Sqrt(gap) < nearest) then
    begin
      nearest := along - Sqrt(gap);
      hit := i;
    end;
  end;
  if (hit < 0) or (depth = 0) then
    Exit(Abs(direction.y));
  origin := Add(origin, Scale(direction, nearest));
  outward := Normal(Sub(origin, spheres[hit].centre));
  direction := Sub(direction, Scale(outward, 2 * Dot(direction, outward)));
  Result := 0.25 * Abs(outward.z) + 0.75 * Trace(origin, direction, depth - 1);
end;

const
  Side = 2000;

var
  i, row, column: Integer;
  brightness: Int64;

begin
  for i := Low(spheres) to High(spheres) do
  begin
    spheres[i].centre := Vec(2 * (i mod 4) - 3, 2 * (i div 4) - 3, 9 + i mod 3);
    spheres[i].radius := 0.875;
  end;
  brightness := 0;
  for row := 1 to Side do
    for column := 1 to Side do
      Inc(brightness, Round(255 * Trace(Vec(0, 0, 0),
        Normal(Vec(column - Side div 2, row - Side div 2, Side)), 4)));
  WriteLn(brightness);
end.
