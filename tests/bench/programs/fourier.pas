{ Numerics on an array of records: a fast Fourier transform and its inverse. }
program Fourier;

const
  Size = 65536;

type
  Complex = record
    re, im: Real;
  end;
  Signal = array[0..Size - 1] of Complex;

var
  wave, roots: Signal;

procedure Exchange(var a, b: Complex);
var
  t: Complex;
begin
  t := a;
  a := b;
  b := t;
end;

procedure Multiply(a, b: Complex; var c: Complex);
begin
  c.re := a.re * b.re - a.im * b.im;
  c.im := a.re * b.im + a.im * b.re;
end;

procedure Transform(var x: Signal);
var
  i, j, bit, half: Longint;
  t: Complex;
begin
  j := 0;
  for i := 1 to Size - 1 do
  begin
    bit := Size shr 1;
    while j and bit <> 0 do
    begin
      j := j xor bit;
      bit := bit shr 1;
    end;
    j := j or bit;
    if i < j then
      Exchange(x[i], x[j]);
  end;
  half := 1;
  while half < Size do
  begin
    i := 0;
    while i < Size do
    begin
      bit := Size div (2 * half);
      for j := i to i + half - 1 do
      begin
        Multiply(x[j + half], roots[(j - i) * bit], t);
        x[j + half].re := x[j].re - t.re;
        x[j + half].im := x[j].im - t.im;
        x[j].re := x[j].re + t.re;
        x[j].im := x[j].im + t.im;
      end;
      Inc(i, 2 * half);
    end;
    half := half * 2;
  end;
end;

var
  pass, i: Longint;
  check: Int64;

begin
  for i := 0 to Size - 1 do
  begin
    roots[i].re := Cos(2 * Pi * i / Size);
    roots[i].im := -Sin(2 * Pi * i / Size);
  end;
  check := 0;
  for pass := 1 to 100 do
  begin
    for i := 0 to Size - 1 do
    begin
      wave[i].re := Ord(i < Size div 2) * ((i * pass) mod 10);
      wave[i].im := 0;
    end;
    Transform(wave);
    for i := 0 to Size - 1 do
    begin
      Multiply(wave[i], wave[i], wave[i]);
      wave[i].im := -wave[i].im;
    end;
    Transform(wave);
    for i := 0 to Size - 1 do
      check := (check * 3 + Round(wave[i].re / Size)) mod 1000000007;
  end;
  WriteLn(check);
end.
