{ Numerics on a large array of records: k-means clustering of points in space. }
program Clusters;

const
  Count = 200000;
  Groups = 24;

type
  Point = record
    x, y, z: Real;
    group: Integer;
  end;

var
  points: array[1..Count] of Point;
  centres: array[1..Groups] of Point;
  seed: Int64;

function Draw: Real;
begin
  seed := seed * 48271 mod 2147483647;
  Draw := seed mod 4096 / 16;
end;

function Distance(const a, b: Point): Real;
begin
  Distance := Sqr(a.x - b.x) + Sqr(a.y - b.y) + Sqr(a.z - b.z);
end;

function Regroup: Longint;
var
  i, moved: Longint;
  g, best: Integer;
  nearest, d: Real;
begin
  moved := 0;
  for i := 1 to Count do
  begin
    best := 1;
    nearest := Distance(points[i], centres[1]);
    for g := 2 to Groups do
    begin
      d := Distance(points[i], centres[g]);
      if d < nearest then
      begin
        nearest := d;
        best := g;
      end;
    end;
    if points[i].group <> best then
      Inc(moved);
    points[i].group := best;
  end;
  Regroup := moved;
end;

procedure MoveCentres;
var
  sizes: array[1..Groups] of Longint;
  i: Longint;
begin
  FillChar(sizes, SizeOf(sizes), 0);
  FillChar(centres, SizeOf(centres), 0);
  for i := 1 to Count do
    with points[i] do
    begin
      Inc(sizes[group]);
      centres[group].x := centres[group].x + x;
      centres[group].y := centres[group].y + y;
      centres[group].z := centres[group].z + z;
    end;
  for i := 1 to Groups do
    with centres[i] do
    begin
      x := x / sizes[i];
      y := y / sizes[i];
      z := z / sizes[i];
    end;
end;

var
  i, moves: Longint;

begin
  seed := 3;
  for i := 1 to Count do
  begin
    points[i].x := Draw;
    points[i].y := Draw;
    points[i].z := Draw;
  end;
  for i := 1 to Groups do
    centres[i] := points[i];
  moves := 0;
  for i := 1 to 60 do
  begin
    Inc(moves, Regroup);
    MoveCentres;
  end;
  WriteLn(moves, ' ', centres[1].x:0:3);
end.
