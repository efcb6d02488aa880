{ Celestial mechanics in Extended: an integrator, a quadrature and a linear system. }
program Orbits;

const
  BodyCount = 5;
  Order = 120;

type
  Vector = record
    x, y, z: Extended;
  end;
  Body = record
    position, velocity: Vector;
    mass: Extended;
  end;

var
  bodies: array[1..BodyCount] of Body;
  matrix: array[1..Order, 1..Order + 1] of Extended;
  solution: array[1..Order] of Extended;

procedure Advance(timeStep: Extended);
var
  i, j: Integer;
  dx, dy, dz, distance, magnitude: Extended;
begin
  for i := 1 to BodyCount do
    for j := i + 1 to BodyCount do
    begin
      dx := bodies[i].position.x - bodies[j].position.x;
      dy := bodies[i].position.y - bodies[j].position.y;
      dz := bodies[i].position.z - bodies[j].position.z;
      distance := Sqrt(dx * dx + dy * dy + dz * dz);
      magnitude := timeStep / (distance * distance * distance);
      with bodies[i].velocity do
      begin
        x := x - dx * bodies[j].mass * magnitude;
        y := y - dy * bodies[j].mass * magnitude;
        z := z - dz * bodies[j].mass * magnitude;
      end;
      with bodies[j].velocity do
      begin
        x := x + dx * bodies[i].mass * magnitude;
        y := y + dy * bodies[i].mass * magnitude;
        z := z + dz * bodies[i].mass * magnitude;
      end;
    end;
  for i := 1 to BodyCount do
    with bodies[i] do
    begin
      position.x := position.x + timeStep * velocity.x;
      position.y := position.y + timeStep * velocity.y;
      position.z := position.z + timeStep * velocity.z;
    end;
end;

function ComputeArcElement(t, eccentricity: Extended): Extended;
begin
  ComputeArcElement := Sqrt(1 - Sqr(eccentricity * t)) / (1 + t * t);
end;

function Integrate(eccentricity: Extended; intervalCount: Longint): Extended;
var
  i: Longint;
  width, sum: Extended;
begin
  width := 1 / intervalCount;
  sum := 0;
  for i := 1 to intervalCount do
    sum := sum + ComputeArcElement((i - 0.5) * width, eccentricity);
  Integrate := sum * width;
end;

procedure SolveSystem(shift: Extended);
var
  row, column, pivot: Integer;
  factor: Extended;
begin
  for row := 1 to Order do
  begin
    for column := 1 to Order + 1 do
      matrix[row, column] := ((row * 31 + column * column * 17) mod 101 - 50) / (shift + row);
    matrix[row, row] := matrix[row, row] + 40;
  end;
  for pivot := 1 to Order - 1 do
    for row := pivot + 1 to Order do
    begin
      factor := matrix[row, pivot] / matrix[pivot, pivot];
      for column := pivot to Order + 1 do
        matrix[row, column] := matrix[row, column] - factor * matrix[pivot, column];
    end;
  for row := Order downto 1 do
  begin
    factor := matrix[row, Order + 1];
    for column := row + 1 to Order do
      factor := factor - matrix[row, column] * solution[column];
    solution[row] := factor / matrix[row, row];
  end;
end;

var
  i: Longint;
  total: Extended;
begin
  bodies[1].mass := 40;
  for i := 2 to BodyCount do
    with bodies[i] do
    begin
      position.x := 3.1 * i;
      position.z := 0.1 * i;
      velocity.y := Sqrt(bodies[1].mass / position.x);
      mass := 0.001 * i;
    end;
  for i := 1 to 1000000 do
    Advance(0.001);
  WriteLn(bodies[2].position.x, bodies[BodyCount].position.y);
  total := 0;
  for i := 1 to 9 do
    total := total + Integrate(i * 0.1, 2000000);
  WriteLn(total);
  total := 0;
  for i := 1 to 100 do
  begin
    SolveSystem(i * 0.01);
    total := total + solution[1];
  end;
  WriteLn(total);
end.
