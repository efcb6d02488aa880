{ Floating point on dynamic arrays: a matrix product, then Gaussian elimination. }
program Matrices;
{$mode objfpc}

type
  TVector = array of Double;
  TMatrix = array of TVector;

function Product(const a, b: TMatrix): TMatrix;
var
  i, j, k: Integer;
  sum: Double;
begin
  Result := nil;
  SetLength(Result, Length(a), Length(b[0]));
  for i := 0 to High(a) do
    for j := 0 to High(b[0]) do
    begin
      sum := 0;
      for k := 0 to High(b) do
        sum := sum + a[i][k] * b[k][j];
      Result[i][j] := sum;
    end;
end;

procedure Solve(var a: TMatrix; var b: TVector);
var
  i, j, k, pivot: Integer;
  factor: Double;
  row: TVector;
begin
  for k := 0 to High(a) do
  begin
    pivot := k;
    for i := k + 1 to High(a) do
      if Abs(a[i, k]) > Abs(a[pivot, k]) then
        pivot := i;
    row := a[k]; a[k] := a[pivot]; a[pivot] := row;
    factor := b[k]; b[k] := b[pivot]; b[pivot] := factor;
    for i := k + 1 to High(a) do
    begin
      factor := a[i, k] / a[k, k];
      for j := k to High(a) do
        a[i, j] := a[i, j] - factor * a[k, j];
      b[i] := b[i] - factor * b[k];
    end;
  end;
  for i := High(a) downto 0 do
  begin
    for j := i + 1 to High(a) do
      b[i] := b[i] - a[i, j] * b[j];
    b[i] := b[i] / a[i, i];
  end;
end;

const
  Size = 300;

var
  a, c: TMatrix;
  b: TVector;
  pass, i, j: Integer;
  total: Double;

begin
  SetLength(a, Size, Size);
  SetLength(b, Size);
  total := 0;
  for pass := 1 to 10 do
  begin
    for i := 0 to Size - 1 do
    begin
      for j := 0 to Size - 1 do
        a[i, j] := (i * 7 + j * 13 + pass) mod 19 / 64;
      a[i, i] := a[i, i] + 10;
      b[i] := i + pass;
    end;
    c := Product(a, a);
    Solve(c, b);
    for i := 0 to Size - 1 do
      total := total + Abs(b[i]);
  end;
  WriteLn(total:0:4);
end.
