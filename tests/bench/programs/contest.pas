{ Contest style: globals, and every loop in the main block. Shortest paths, then a knapsack. }
program Contest;

const
  n = 650;
  capacity = 100000;
  inf = 1000000000;

var
  d: array[1..n, 1..n] of longint;
  best: array[0..capacity] of int64;
  w, v: array[1..3000] of longint;
  i, j, k, x: longint;
  sum: int64;

begin
  x := 12345;
  for i := 1 to n do
    for j := 1 to n do
    begin
      x := (x * 1103 + 4721) mod 1000003;
      if i = j then d[i, j] := 0
      else if x mod 10 = 0 then d[i, j] := x mod 997 + 1
      else d[i, j] := inf;
    end;
  for k := 1 to n do
    for i := 1 to n do
      for j := 1 to n do
        if d[i, k] + d[k, j] < d[i, j] then
          d[i, j] := d[i, k] + d[k, j];
  sum := 0;
  for i := 1 to n do
    for j := 1 to n do
      sum := sum + d[i, j];
  writeln(sum);

  for i := 1 to 3000 do
  begin
    x := (x * 1103 + 4721) mod 1000003;
    w[i] := x mod 500 + 1;
    v[i] := x div 100;
  end;
  fillchar(best, sizeof(best), 0);
  for i := 1 to 3000 do
    for j := capacity downto w[i] do
      if best[j - w[i]] + v[i] > best[j] then
        best[j] := best[j - w[i]] + v[i];
  writeln(best[capacity]);
end.
