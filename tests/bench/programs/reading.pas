{ Reads millions of integers and reals from standard input, which inputs/reading.pas writes. }
program Reading;

var
  n, i, x, largest: longint;
  sum: int64;
  r, total: real;

begin
  readln(n);
  sum := 0;
  largest := -maxlongint;
  for i := 1 to n do
  begin
    read(x);
    sum := sum + x;
    if x > largest then largest := x;
  end;
  readln(n);
  total := 0;
  for i := 1 to n do
  begin
    readln(r);
    total := total + r;
  end;
  writeln(sum, ' ', largest, ' ', total:0:2);
end.
